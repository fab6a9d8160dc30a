<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf, isUnanswered } from '../api/error';
  import { session } from '../api/session.svelte';
  import { clearStorageExcept } from '../device/storage';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  let { isGuest }: { isGuest: boolean } = $props();

  const form = new Form(['password']);
  let password = $state('');
  let wasUnanswered = false;

  const proof = $derived(isGuest ? {} : { password });

  async function send(): Promise<void> {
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
    clearStorageExcept('settings');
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
  required={proof}
  {send}
>
  <p><strong>{words.deletion.goes}</strong> {words.deletion.whatGoes}</p>
  <p><strong>{words.deletion.stays}</strong> {words.deletion.whatStays}</p>
  <p><strong>{words.deletion.final}</strong></p>
  {#if !isGuest}
    <PasswordField problem={form.problemWith('password')} bind:value={password} />
  {/if}
</ActionDialog>
