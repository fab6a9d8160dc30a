<!-- Which games this device can play with no network. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { Resource, Task } from '../app/async-state.svelte';
  import { hasModule, hasWeights, keepWeights } from '../engine/files';
  import { canRunWebAssembly } from '../engine/webassembly';
  import { GAMES } from '../games/registry';
  import { words } from '../local/words';
  import ErrorNotice from '../ui/ErrorNotice.svelte';

  /** The service worker may still be fetching, and says nothing when it is done. */
  const REFRESH_MS = 1_500;

  const titleId = $props.id();
  const games = GAMES.filter(({ id }) => site.offers(id));
  const kept = new Resource(async () => ({
    app: Boolean(navigator.serviceWorker?.controller) && (await hasModule()),
    weights: await Promise.all(games.map(({ id }) => hasWeights(id))),
  }));
  kept.refreshEvery(REFRESH_MS);
  const download = new Task();

  async function fetchWeights(game: string): Promise<void> {
    await keepWeights(game);
    kept.retry();
  }
</script>

<section class="card list-card" aria-labelledby={titleId}>
  <h2 id={titleId}>{words.readiness.title}</h2>
  {#if !canRunWebAssembly()}
    <p class="soft">{words.readiness.unsupported}</p>
  {:else if !('serviceWorker' in navigator)}
    <p class="soft">{isSecureContext ? words.readiness.unsupported : words.readiness.insecure}</p>
  {:else}
    <p class="soft">{words.readiness.note}</p>
    <ul>
      {#each games as game, index (game.id)}
        {const lacksWeights = $derived(kept.value?.app && !kept.value.weights[index])}
        <li class="row">
          <img src={game.icon} alt="" width="36" height="36" />
          <span class="what">
            {game.words.name}
            {#if lacksWeights}<span class="soft">{words.readiness.easyOnly}</span>{/if}
          </span>
          {#if lacksWeights}
            <button
              class="button"
              disabled={download.busy}
              onclick={() => download.run(() => fetchWeights(game.id))}
            >
              {words.readiness.download}
            </button>
          {:else if kept.value}
            <span class={['state', { good: kept.value.app }]}>
              {kept.value.app ? words.readiness.ready : words.readiness.notYet}
            </span>
          {/if}
        </li>
      {/each}
    </ul>
    <ErrorNotice error={download.error} />
  {/if}
</section>
