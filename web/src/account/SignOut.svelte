<!-- The button that signs out. It asks a child for the PIN, and warns a guest, who has no way back. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { session } from '../api/session.svelte';
  import { t } from '../i18n/index.svelte';
  import { checkPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import { words as parents } from '../parents/words';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Form } from '../ui/form.svelte';

  let { onsignedout }: { onsignedout: () => void } = $props();

  const form = new Form(['pin']);
  let pin = $state('');
  let confirming = $state(false);

  function signOut(): void {
    confirming = false;
    onsignedout();
    session.signOut();
  }
</script>

{#if childMode.isOn && !session.user?.pupil}
  <ActionDialog
    label={t.account.signOut}
    {form}
    required={{ pin }}
    send={() => checkPin(pin).then(signOut)}
  >
    <p>{parents.pin.toSignOut}</p>
    {#if session.user?.guest}<p><strong>{t.account.guestSignOut}</strong></p>{/if}
    <PinField problem={form.problemWith('pin')} bind:value={pin} />
  </ActionDialog>
{:else}
  <button class="button" onclick={() => (session.user?.guest ? (confirming = true) : signOut())}>
    {t.account.signOut}
  </button>
{/if}

{#if confirming}
  <Dialog title={t.account.signOut} onclose={() => (confirming = false)}>
    <p>{t.account.guestSignOut}</p>
    <button class="button primary" onclick={() => (confirming = false)}>{t.account.stay}</button>
    <button class="button danger" onclick={signOut}>{t.account.signOut}</button>
  </Dialog>
{/if}
