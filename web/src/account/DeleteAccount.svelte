<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf, isUnanswered } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { User } from '../api/types';
  import { clearStorageExcept } from '../device/storage';
  import { forgetMatchesOf } from '../local/erasure';
  import { checkPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import { progress, PROGRESS_STORAGE } from '../progress/progress.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  let { user }: { user: User } = $props();

  // The session has ended by the time that this is needed.
  const userId = untrack(() => user.id);
  const form = new Form(['password', 'pin']);
  let pin = $state('');
  let password = $state('');
  let wasUnanswered = false;

  const proof = $derived(user.guest ? {} : { password });

  async function send(): Promise<void> {
    if (user.child_mode && !wasUnanswered) await checkPin(pin);
    try {
      await bodyOf(api.POST('/api/v1/me/delete', { body: proof }));
    } catch (error) {
      wasUnanswered ||= isUnanswered(error);
      if (!hasWorkedUnanswered()) throw error;
    }
    finish();
  }

  /** The end of the session shows that a try which had no answer was carried out. */
  function hasWorkedUnanswered(): boolean {
    return wasUnanswered && !session.user;
  }

  function finish(): void {
    clearStorageExcept('settings', PROGRESS_STORAGE);
    progress.forget(userId);
    forgetMatchesOf(userId);
    // Only the server can remove the cookie.
    session.signOut();
    // A new page, so that nothing of the user is left in memory either.
    location.replace('/account?deleted=true');
  }

  // A moment later, because during the teardown the session still shows its old user.
  onDestroy(() => queueMicrotask(() => hasWorkedUnanswered() && finish()));
</script>

<ActionDialog
  label={words.deletion.title}
  confirm={words.deletion.confirm}
  isDestructive
  {form}
  required={{ ...proof, ...(user.child_mode && { pin }) }}
  {send}
>
  <p><strong>{words.deletion.goes}</strong> {words.deletion.whatGoes}</p>
  <p><strong>{words.deletion.stays}</strong> {words.deletion.whatStays}</p>
  <p><strong>{words.deletion.final}</strong></p>
  {#if !user.guest}
    <PasswordField problem={form.problemWith('password')} bind:value={password} />
  {/if}
  {#if user.child_mode}<PinField problem={form.problemWith('pin')} bind:value={pin} />{/if}
</ActionDialog>
