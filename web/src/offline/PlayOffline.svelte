<!-- Offers a new match on the device, once the server's has been out of reach for a while. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { network } from '../api/network.svelte';
  import type { Match } from '../api/types';
  import { words } from '../local/words';
  import { hasLiveClock } from '../match/clocks';
  import { isAlone } from '../match/seats';
  import { StartLike } from '../match/start-like';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Owl from '../ui/Owl.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';

  /** Most gaps in a connection are shorter. */
  const OFFER_AFTER_MS = 4_000;

  /** The prompt makes room while `isOffered` is set. */
  let { match, isOffered = $bindable() }: { match: Match; isOffered: boolean } = $props();

  const starting = new StartLike();
  let isAsking = $state(false);

  const waits = $derived(match.status === 'paused' || (isAlone(match) && !hasLiveClock(match)));

  onMount(() => {
    const timer = setTimeout(() => {
      isOffered = true;
      // Once the server is known to be away, a new match does not wait for it.
      void network.probe();
    }, OFFER_AFTER_MS);
    return () => {
      clearTimeout(timer);
      isOffered = false;
    };
  });
</script>

{#if isOffered}
  <div {@attach ignoreEarlyTaps}>
    <button class="button offer" onclick={() => (isAsking = true)}>{words.instead.button}</button>
  </div>
{/if}

{#if isAsking}
  <Dialog title={words.instead.title} onclose={() => (isAsking = false)}>
    {#snippet picture()}<Owl mood="calm" size={80} />{/snippet}
    <p>{waits ? words.instead.waits : words.instead.goesOn}</p>
    <ErrorNotice error={starting.error} />
    <button class="button primary" disabled={starting.busy} onclick={() => starting.start(match)}>
      {words.instead.start}
    </button>
    <button class="button" onclick={() => (isAsking = false)}>{words.instead.stay}</button>
  </Dialog>
{/if}

<style>
  div {
    flex: none;
  }

  .offer {
    min-height: 38px;
    margin-bottom: 3px;
    padding-inline: 8px;
    border-radius: 13px;
  }
</style>
