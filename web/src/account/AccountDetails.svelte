<!-- A registered user's nickname, email and password, each with a dialog that changes it. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import type { User } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import TextField from '../ui/TextField.svelte';
  import EmailConfirmation from './EmailConfirmation.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  let { user, onnewpassword }: { user: User; onnewpassword: () => void } = $props();

  const form = new Form(['nickname', 'email', 'password', 'new_password']);
  // The fields follow a change on another device, but no other news of the user.
  const savedNickname = $derived(user.nickname);
  const savedEmail = $derived(user.email ?? '');
  let nickname = $derived(savedNickname);
  let email = $derived(savedEmail);
  let password = $state('');
  let newPassword = $state('');
  let successText = $state('');

  const shared = $derived({ form, label: words.details.change, confirm: words.details.save });

  async function saveNickname(): Promise<void> {
    session.updateUser(await bodyOf(api.PUT('/api/v1/me/nickname', { body: { nickname } })));
    successText = words.details.nicknameChanged;
  }

  async function saveEmail(): Promise<void> {
    const body = { email: email.trim() || null, password, confirm_email: true };
    session.updateUser(await bodyOf(api.PUT('/api/v1/me/email', { body })));
    password = '';
    successText = words.details.emailChanged;
  }

  async function savePassword(): Promise<void> {
    const body = { password, new_password: newPassword };
    await bodyOf(api.PUT('/api/v1/me/password', { body }));
    password = newPassword = '';
    successText = words.details.passwordChanged;
    onnewpassword();
  }
</script>

{#snippet detail(name: string, value: string)}
  <span class="what"><span class="soft">{name}</span><bdi class="one-line">{value}</bdi></span>
{/snippet}

<section class="card list-card">
  <h2>{words.details.title}</h2>
  <ul>
    <li class="row">
      {@render detail(t.account.nickname, user.nickname)}
      {#if user.nickname_locked}<span class="state">{words.details.locked}</span>{:else}
        <ActionDialog
          {...shared}
          name={words.details.changeNickname}
          required={{ nickname: nickname.trim() }}
          send={saveNickname}
        >
          <TextField
            label={t.account.nickname}
            hint={t.account.nicknameHint}
            problem={form.problemWith('nickname')}
            autocomplete="username"
            bind:value={nickname}
          />
        </ActionDialog>{/if}
    </li>
    <li>
      <div class="row">
        {@render detail(words.details.email, user.email ?? words.details.noEmail)}
        {#if user.child_mode}<span class="state">{t.parents.childMode}</span>{:else}
          <ActionDialog
            {...shared}
            name={words.details.changeEmail}
            required={{ password }}
            send={saveEmail}
          >
            <TextField
              label={words.details.email}
              hint={words.details.emailHint}
              problem={form.problemWith('email')}
              autocomplete="email"
              inputmode="email"
              bind:value={email}
            />
            <PasswordField problem={form.problemWith('password')} bind:value={password} />
          </ActionDialog>{/if}
      </div>
      {#if user.email && user.email_status !== 'confirmed' && site.settings.password_reset}
        {#key savedEmail}<EmailConfirmation isPending={user.email_status === 'pending'} />{/key}
      {/if}
    </li>
    <li class="row">
      {@render detail(t.account.password, '••••••••')}
      <ActionDialog
        {...shared}
        name={words.details.changePassword}
        required={{ password, new_password: newPassword }}
        send={savePassword}
      >
        <p>{words.details.endsOthers}</p>
        <PasswordField problem={form.problemWith('password')} bind:value={password} />
        <PasswordField isNew problem={form.problemWith('new_password')} bind:value={newPassword} />
      </ActionDialog>
    </li>
  </ul>
  <SuccessNotice text={successText} />
</section>
