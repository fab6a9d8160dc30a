<!-- A registered user's nickname, email and password, each with a dialog that changes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf, isUnanswered, refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { User } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import TextField from '../ui/TextField.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  let { user, onnewpassword }: { user: User; onnewpassword: () => void } = $props();

  const form = new Form(['nickname', 'email', 'password', 'new_password']);
  let nickname = $state(untrack(() => user.nickname));
  let email = $state(untrack(() => user.email ?? ''));
  let password = $state('');
  let newPassword = $state('');
  let successText = $state('');
  /** The new password of a change that had no answer. */
  let mayBeSet: string | undefined;

  const shared = $derived({ form, label: words.details.change, confirm: words.details.save });

  async function saveNickname(): Promise<void> {
    session.updateUser(await bodyOf(api.PUT('/api/v1/me/nickname', { body: { nickname } })));
    successText = words.details.nicknameChanged;
  }

  async function saveEmail(): Promise<void> {
    const body = { email: email.trim() || null, password };
    session.updateUser(await bodyOf(api.PUT('/api/v1/me/email', { body })));
    password = '';
    successText = words.details.emailChanged;
  }

  async function savePassword(): Promise<void> {
    const new_password = newPassword;
    const change = (password: string): Promise<unknown> =>
      bodyOf(api.PUT('/api/v1/me/password', { body: { password, new_password } }));
    await change(password).catch((error: unknown) => {
      if (isUnanswered(error)) mayBeSet = new_password;
      // The old password is wrong if the last try worked. The new one proves that it did.
      const isWrong = refusalOf(error).reason === 'wrong_password';
      if (isWrong && mayBeSet === new_password) return change(new_password);
      throw error;
    });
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
      </ActionDialog>
    </li>
    <li class="row">
      {@render detail(words.details.email, user.email ?? words.details.noEmail)}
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
      </ActionDialog>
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
