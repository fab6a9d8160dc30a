<!-- Says that the account's email is not confirmed, and sends the link that confirms it. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Task } from '../app/async-state.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import { words } from './words';

  /** A pending email has been sent a link already. An older one was saved without any. */
  let { isPending }: { isPending: boolean } = $props();

  const sending = new Task();
  let isSent = $state(false);

  async function send(): Promise<void> {
    isSent = false;
    await bodyOf(api.POST('/api/v1/me/email/confirmation'));
    isSent = true;
  }
</script>

<div class="stack">
  <p class="soft">{isPending ? words.confirmation.pending : words.confirmation.unchecked}</p>
  <button class="button" data-once onclick={() => sending.run(send)}>
    {isPending ? words.confirmation.sendAgain : words.forgot.send}
  </button>
  <ErrorNotice error={sending.error} />
  <SuccessNotice text={isSent ? words.confirmation.sent : ''} />
</div>

<style>
  div {
    gap: 8px;
    padding-bottom: 12px;
  }
</style>
