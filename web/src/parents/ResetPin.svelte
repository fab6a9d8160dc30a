<!-- Where the emailed link, `/reset-pin#TOKEN`, leads. It signs nobody in or out. -->
<script lang="ts">
  import { bodyOf } from '../api/error';
  import { anonymousApi } from '../api/session.svelte';
  import { LinkToken } from '../app/link-token.svelte';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import NewPinFields from './NewPinFields.svelte';
  import { readNewPin } from './pin';
  import { words } from './words';

  const link = new LinkToken('pin');
  const form = new Form(['pin', 'pin_again']);
  let pin = $state('');
  let again = $state('');

  const outcome = $derived(link.hasWorked ? 'done' : link.mayHaveWorked ? 'maybeDone' : 'expired');

  async function send(): Promise<void> {
    const checked = readNewPin(pin, again);
    await link.use((token) =>
      bodyOf(anonymousApi.POST('/api/v1/auth/reset-pin', { body: { token, pin: checked } })),
    );
  }
</script>

<Page title={words.reset.title}>
  {#if link.isUsable}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, { pin, pin_again: again }, send)}
    >
      <NewPinFields {form} bind:pin bind:again />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.reset.save}</button>
    </form>
  {:else}
    <div class="card stack centred">
      <Owl mood={outcome === 'expired' ? 'sad' : 'happy'} />
      <p role="alert">{words.reset[outcome]}</p>
      <a class="button primary" href="/parents" data-replace>{t.parents.forParents}</a>
    </div>
  {/if}
</Page>
