<!-- What an administrator can do to a user. What the server would refuse is not offered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf, refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import CopyBox from '../ui/CopyBox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Form } from '../ui/form.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { ManagedUser } from './common/types';
  import { words } from './common/words';

  let { user, onchange }: { user: ManagedUser; onchange: () => void } = $props();

  const form = new Form(['reason', 'nickname']);
  let reason = $state('');
  let nickname = $state(untrack(() => user.nickname));
  let secret: { title: string; text: string } | null = $state(null);
  let successText = $state('');

  const wording = $derived(words.actions);
  const params = $derived({ path: { id: user.id } });
  const isSelf = $derived(user.id === session.userId);
  const banning = $derived(user.banned_at ? 'unban' : 'ban');
  const promoting = $derived(user.role === 'admin' ? 'revoke' : 'grant');

  async function act(call: Parameters<typeof bodyOf>[0], done: string): Promise<void> {
    await bodyOf(call);
    successText = done;
    onchange();
  }

  function ban(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/ban', { params, body: { reason } });
    return act(call, wording.banned);
  }

  function unban(): Promise<void> {
    reason = '';
    return act(api.POST('/api/v1/admin/users/{id}/unban', { params }), wording.unbanned);
  }

  function rename(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/rename', { params, body: { nickname } });
    return act(call, wording.renamed);
  }

  function switchRole(): Promise<void> {
    const role = promoting === 'grant' ? 'admin' : 'player';
    const call = api.POST('/api/v1/admin/users/{id}/role', { params, body: { role } });
    return act(call, wording.roleChanged);
  }

  async function resetPassword(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/reset-password', { params });
    secret = { title: wording.newPassword, text: (await bodyOf(call)).password };
  }

  async function resetPin(): Promise<void> {
    const call = api.POST('/api/v1/admin/users/{id}/reset-pin', { params });
    secret = { title: wording.newPin, text: (await bodyOf(call)).pin };
  }

  function switchClubMaker(): Promise<void> {
    const body = { club_maker: !user.club_maker };
    return act(
      api.POST('/api/v1/admin/users/{id}/club-maker', { params, body }),
      wording.clubsChanged,
    );
  }

  function unlockName(): Promise<void> {
    return act(api.POST('/api/v1/admin/users/{id}/unlock-name', { params }), wording.unlocked);
  }
</script>

<div class="toolbar">
  <ActionDialog
    label={wording.rename}
    title={wording.renameTitle(user.nickname)}
    {form}
    required={{ nickname: nickname.trim() }}
    send={rename}
  >
    {#if !user.guest}<p>{wording.renameNote}</p>{/if}
    <p>{wording.lockNote}</p>
    <TextField
      label={t.account.nickname}
      hint={t.account.nicknameHint}
      problem={form.problemWith('nickname')}
      autocomplete="off"
      bind:value={nickname}
    />
  </ActionDialog>
  {#if user.nickname_locked}
    <ActionDialog
      label={wording.unlock}
      title={wording.unlockTitle(user.nickname)}
      send={unlockName}
    >
      <p>{wording.unlockNote}</p>
    </ActionDialog>
  {/if}
  {#if user.club_maker || !(user.guest || user.child_mode)}
    <ActionDialog
      label={user.club_maker ? wording.disallowClubs : wording.allowClubs}
      send={switchClubMaker}
    >
      <p>{wording.clubsNote}</p>
    </ActionDialog>
  {/if}
  {#if user.child_mode && !user.pupil}
    <ActionDialog
      label={wording.resetPin}
      title={wording.resetPinTitle(user.nickname)}
      isDestructive
      send={resetPin}
    >
      <p>{wording.resetPinNote}</p>
    </ActionDialog>
  {/if}
  {#if !isSelf && !user.guest && !user.pupil}
    <ActionDialog
      label={wording.reset}
      title={wording.resetTitle(user.nickname)}
      isDestructive
      send={resetPassword}
    >
      <p>{wording.resetNote}</p>
    </ActionDialog>
    <ActionDialog
      label={wording[promoting]}
      title={wording[`${promoting}Title`](user.nickname)}
      isDestructive
      send={switchRole}
    >
      <p>{wording[`${promoting}Note`]}</p>
    </ActionDialog>
  {/if}
  {#if !isSelf}
    <ActionDialog
      label={wording[banning]}
      title={wording[`${banning}Title`](user.nickname)}
      isDestructive={banning === 'ban'}
      {form}
      required={banning === 'ban' ? { reason: reason.trim() } : {}}
      send={banning === 'ban' ? ban : unban}
    >
      <p>{wording[`${banning}Note`]}</p>
      {#if banning === 'ban'}
        <TextField
          label={wording.reason}
          hint={wording.reasonHint}
          problem={lookUp(wording.reasonProblems, refusalOf(form.error).reason) ??
            form.problemWith('reason')}
          autocomplete="off"
          bind:value={reason}
        />
      {/if}
    </ActionDialog>
  {/if}
</div>
{#if isSelf}<p class="soft">{words.users.yourself}</p>{/if}
<SuccessNotice text={successText} />

{#if secret}
  <Dialog title={secret.title} onclose={() => (secret = null)}>
    <p>{wording.shownOnce}</p>
    <CopyBox label={secret.title} text={secret.text} copyLabel={wording.copy} />
  </Dialog>
{/if}
