<!-- What an administrator can do to a user. What the server would refuse is not offered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { answerOf, refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import CopyBox from '../ui/CopyBox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { Form } from '../ui/form.svelte';
  import Success from '../ui/Success.svelte';
  import type { ManagedUser } from './common/types';
  import { words } from './common/words';

  let { user, onchange }: { user: ManagedUser; onchange: () => void } = $props();

  const form = new Form(['reason', 'nickname']);
  let reason = $state('');
  let nickname = $state(untrack(() => user.nickname));
  let newPassword = $state('');
  let news = $state('');

  const say = $derived(words.actions);
  const params = $derived({ path: { id: user.id } });
  const isSelf = $derived(user.id === session.userId);
  const banning = $derived(user.banned_at ? 'unban' : 'ban');
  const promoting = $derived(user.role === 'admin' ? 'revoke' : 'grant');

  async function act(call: Parameters<typeof answerOf>[0], done: string): Promise<void> {
    await answerOf(call);
    news = done;
    onchange();
  }

  function ban(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/ban', { params, body: { reason } });
    return act(call, say.banned);
  }

  function unban(): Promise<void> {
    reason = '';
    return act(api.POST('/api/v1/admin/users/{id}/unban', { params }), say.unbanned);
  }

  function rename(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/rename', { params, body: { nickname } });
    return act(call, say.renamed);
  }

  function switchRole(): Promise<void> {
    const role = promoting === 'grant' ? 'admin' : 'player';
    const call = api.POST('/api/v1/admin/users/{id}/role', { params, body: { role } });
    return act(call, say.roleChanged);
  }

  async function resetPassword(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/reset-password', { params });
    newPassword = (await answerOf(call)).password;
  }
</script>

<div class="toolbar">
  <ActionDialog
    label={say.rename}
    title={say.renameTitle(user.nickname)}
    {form}
    required={{ nickname: nickname.trim() }}
    send={rename}
  >
    {#if !user.guest}<p>{say.renameNote}</p>{/if}
    <Field
      label={t.account.nickname}
      hint={t.account.nicknameHint}
      problem={form.problemWith('nickname')}
      autocomplete="off"
      bind:value={nickname}
    />
  </ActionDialog>
  {#if !isSelf && !user.guest}
    <ActionDialog
      label={say.reset}
      title={say.resetTitle(user.nickname)}
      isDestructive
      send={resetPassword}
    >
      <p>{say.resetNote}</p>
    </ActionDialog>
    <ActionDialog
      label={say[promoting]}
      title={say[`${promoting}Title`](user.nickname)}
      isDestructive
      send={switchRole}
    >
      <p>{say[`${promoting}Note`]}</p>
    </ActionDialog>
  {/if}
  {#if !isSelf}
    <ActionDialog
      label={say[banning]}
      title={say[`${banning}Title`](user.nickname)}
      isDestructive={banning === 'ban'}
      {form}
      required={banning === 'ban' ? { reason: reason.trim() } : {}}
      send={banning === 'ban' ? ban : unban}
    >
      <p>{say[`${banning}Note`]}</p>
      {#if banning === 'ban'}
        <Field
          label={say.reason}
          hint={say.reasonHint}
          problem={lookUp(say.reasonProblems, refusalOf(form.error).reason) ??
            form.problemWith('reason')}
          autocomplete="off"
          bind:value={reason}
        />
      {/if}
    </ActionDialog>
  {/if}
</div>
{#if isSelf}<p class="soft">{words.users.yourself}</p>{/if}
<Success text={news} />

{#if newPassword}
  <Dialog title={say.newPassword} onclose={() => (newPassword = '')}>
    <p>{say.shownOnce}</p>
    <CopyBox label={say.newPassword} text={newPassword} copyLabel={say.copy} />
  </Dialog>
{/if}
