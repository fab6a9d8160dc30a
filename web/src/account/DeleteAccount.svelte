<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { clearStorageExcept } from '../device/storage';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  let { isGuest }: { isGuest: boolean } = $props();

  const form = new Form(['password']);
  let password = $state('');

  const proof = $derived(isGuest ? {} : { password });

  async function send(): Promise<void> {
    await bodyOf(api.POST('/api/v1/me/delete', { body: proof }));
    clearStorageExcept('settings');
    // A new page, so that nothing of the user is left in memory either.
    location.replace('/account?deleted=true');
  }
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
