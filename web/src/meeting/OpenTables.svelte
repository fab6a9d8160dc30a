<!-- Public tables with a free seat. Tapping one shows its terms before sitting down. -->
<script lang="ts">
  import type { MatchSummary } from '../api/types';
  import type { MorePages } from '../app/paged-resource.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { findGame, gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { playerName } from '../match/seats';
  import ShowMore from '../ui/ShowMore.svelte';
  import JoinTable from './JoinTable.svelte';
  import { words } from './words';

  let { tables, pages }: { tables: MatchSummary[]; pages: MorePages } = $props();

  let chosen: MatchSummary | null = $state.raw(null);

  // Someone else may bring their stake while this player is still deciding.
  const shown = $derived.by(() => tables.find(({ id }) => id === chosen?.id) ?? chosen);

  function titleOf({ seats }: MatchSummary): string {
    const host = seats.find(({ user_id }) => user_id);
    return words.lobby.tableOf(host ? playerName(host) : '');
  }

  function termsOf({ game, seats, turn_seconds }: MatchSummary): string {
    const taken = seats.filter(({ user_id, bot }) => user_id ?? bot).length;
    const crowd = seats.length > 2 ? [words.lobby.seats(taken, seats.length)] : [];
    return [gameName(game), t.newMatch.time(turn_seconds), ...crowd].join(' · ');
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
          <img src={findGame(table.game)?.icon ?? '/icon.svg'} alt="" width="36" height="36" />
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
