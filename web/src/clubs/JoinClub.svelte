<!-- Where a club's link leads: which club it is, what its leaders will see, and the way in. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { clubPath } from '../app/routes';
  import { codeIn } from '../app/typed-code';
  import school from '../art/school.svg';
  import NeedsAccount from '../friends/NeedsAccount.svelte';
  import { readPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { findClub } from './common/club-codes';
  import { words } from './common/words';

  let { code: typed }: { code: string } = $props();

  const code = $derived(codeIn(typed));
  const found = new Resource(
    async () => session.user && findClub(code),
    () => session.userId,
  );
  const fromHere = router.fromHere();
  const form = new Form(['pin']);
  let pin = $state('');

  async function join(): Promise<void> {
    const body = { code, pin: childMode.isOn ? readPin(pin) : undefined };
    const { id } = await bodyOf(api.POST('/api/v1/clubs/join', { body }));
    fromHere.replace(clubPath(id));
  }
</script>

<Page title={words.join.title}>
  {#if !session.user}
    <NeedsAccount text={words.join.signedOut} />
  {:else if found.value}
    <form
      class="card stack centred"
      onsubmit={(event) => form.submit(event, childMode.isOn ? { pin } : {}, join)}
    >
      <img src={school} alt="" width="96" height="96" />
      <h2><bdi>{found.value.name}</bdi></h2>
      <p>{words.join.seen}</p>
      {#if childMode.isOn}
        <PinField hint={words.join.askParent} problem={form.problemWith('pin')} bind:value={pin} />
      {/if}
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.join.button}</button>
    </form>
  {:else}
    <LoadStatus error={found.error} missing={words.join.unknown} retry={() => found.retry()} />
  {/if}
</Page>
