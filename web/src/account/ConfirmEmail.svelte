<!--
  Where the emailed link, `/confirm-email#TOKEN`, leads. It waits for a tap, because mail scanners
  open links, and because a stranger may have given this address.
-->
<script lang="ts">
  import { bodyOf } from '../api/error';
  import { anonymousApi } from '../api/session.svelte';
  import { Task } from '../app/async-state.svelte';
  import { LinkToken } from '../app/link-token.svelte';
  import letter from '../art/letter.svg';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import { words } from './words';

  const link = new LinkToken('email');
  const sending = new Task();

  function send(token: string): Promise<unknown> {
    return bodyOf(anonymousApi.POST('/api/v1/auth/confirm-email', { body: { token } }));
  }
</script>

<Page title={words.confirmation.title}>
  <div class="card stack centred">
    {#if link.isUsable}
      <img src={letter} alt="" width="96" height="96" />
      <p>{words.confirmation.intro}</p>
      <ErrorNotice error={sending.error} />
      <button
        class="button primary big"
        disabled={sending.busy}
        onclick={() => sending.run(() => link.use(send))}
      >
        {words.confirmation.confirm}
      </button>
    {:else if link.hasWorked}
      <Owl mood="happy" />
      <p role="alert">{words.confirmation.done}</p>
      <a class="button primary" href="/" data-replace>{t.common.home}</a>
    {:else}
      <Owl />
      <p role="alert">{words.confirmation[link.mayHaveWorked ? 'maybeDone' : 'expired']}</p>
      <a class="button primary" href="/account" data-replace>{t.account.mine}</a>
    {/if}
  </div>
</Page>
