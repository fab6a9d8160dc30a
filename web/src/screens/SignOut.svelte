<!-- The button that signs out. It warns a guest first, who has no way back in. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { Task } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';

  let { onsignedout }: { onsignedout: () => void } = $props();

  const leaving = new Task();
  let confirming = $state(false);

  function signOut(): void {
    confirming = false;
    void leaving.run(async () => {
      await session.signOut();
      onsignedout();
    });
  }
</script>

<button class="button" onclick={() => (session.user?.guest ? (confirming = true) : signOut())}>
  {t.account.signOut}
</button>
<ErrorNotice error={leaving.error} />

{#if confirming}
  <Dialog title={t.account.signOut} onclose={() => (confirming = false)}>
    <p>{t.account.guestSignOut}</p>
    <button class="button primary" onclick={() => (confirming = false)}>{t.account.stay}</button>
    <button class="button danger" onclick={signOut}>{t.account.signOut}</button>
  </Dialog>
{/if}
