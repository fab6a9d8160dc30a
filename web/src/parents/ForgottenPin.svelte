<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Task } from '../app/async-state.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import { words } from './words';

  const sending = new Task();
  let isSent = $state(false);

  const canMail = $derived(
    site.settings.password_reset && session.user?.email_status === 'confirmed',
  );

  async function send(): Promise<void> {
    isSent = false;
    await bodyOf(api.POST('/api/v1/me/child-mode/forgot'));
    isSent = true;
  }
</script>

<details>
  <summary>{words.forgot.title}</summary>
  <div class="stack">
    {#if canMail}
      <p>{words.forgot.byEmail(session.user?.email ?? '')}</p>
      <button class="button" data-once onclick={() => sending.run(send)}>
        {words.forgot.send}
      </button>
      <ErrorNotice error={sending.error} />
      <SuccessNotice text={isSent ? words.forgot.sent : ''} />
    {:else}
      <p>{words.forgot.byAdministrator}</p>
      <a class="button" href="/about">{words.forgot.write}</a>
    {/if}
  </div>
</details>

<style>
  summary {
    padding-block: 10px;
    font-weight: 500;
    cursor: pointer;
  }
</style>
