<!-- Public tables with a free seat. Tapping one shows its terms before sitting down. -->
<script lang="ts">
  import type { MatchSummary } from '../api/types';
  import type { MorePages } from '../app/paged-resource.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { gameIcon, gameName } from '../games/registry';
  import { clockText } from '../match/clocks';
  import { hostName } from '../match/seats';
  import ShowMore from '../ui/ShowMore.svelte';
  import JoinTable from './JoinTable.svelte';
  import { words } from './words';

  let { tables, pages }: { tables: MatchSummary[]; pages: MorePages } = $props();

  let chosen: MatchSummary | null = $state.raw(null);

  // Someone else may bring their stake while this player is still deciding.
  const shown = $derived.by(() => tables.find(({ id }) => id === chosen?.id) ?? chosen);

  function titleOf(table: MatchSummary): string {
    return words.lobby.tableOf(hostName(table));
  }

  function termsOf(table: MatchSummary): string {
    const { game, seats } = table;
    const taken = seats.filter(({ user_id, bot }) => user_id ?? bot).length;
    const crowd = seats.length > 2 ? [words.lobby.seats(taken, seats.length)] : [];
    return [gameName(game), clockText(table), ...crowd].join(' · ');
  }

  function choose(table: MatchSummary): void {
    if (table.you === null) chosen = table;
    else router.go(matchPath(table.id));
  }
</script>

<section class="card list-card" aria-label={words.lobby.waiting}>
  <h2>{words.lobby.waiting}</h2>
  <ul>
    {#each tables as table (table.id)}
      <li>
        <button class="row" onclick={() => choose(table)}>
          <img src={gameIcon(table.game)} alt="" width="36" height="36" />
          <span class="what">
            <bdi class="one-line">{titleOf(table)}</bdi>
            <span class="soft">{termsOf(table)}</span>
          </span>
          <span class="state good">{words.lobby[table.you === null ? 'look' : 'yours']}</span>
        </button>
      </li>
    {:else}
      <li class="soft">{words.lobby.noneWaiting}</li>
    {/each}
  </ul>
  <ShowMore {pages} />
</section>

{#if shown}<JoinTable title={titleOf(shown)} table={shown} onclose={() => (chosen = null)} />{/if}
