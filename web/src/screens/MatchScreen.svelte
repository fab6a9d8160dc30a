<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { network } from '../api/network.svelte';
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { challengePath } from '../app/routes';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { words as localWords } from '../local/words';
  import { whyCalledOff } from '../match/result-text';
  import { myMatches } from '../meeting/my-matches.svelte';
  import { inbox } from '../notifications/inbox.svelte';
  import { leaveTable } from '../table/leave-table';
  import Table from '../table/Table.svelte';
  import WaitingRoom from '../table/WaitingRoom.svelte';
  import { matchTransport } from '../transport';
  import { LiveMatch } from '../transport/live-match.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import { isChallengeToMe } from '../widgets/match-rows';

  let { id }: { id: string } = $props();

  const live = new LiveMatch(
    matchTransport,
    untrack(() => id),
  );
  const game = new Resource(
    async () => live.match && loadGame(live.match.game),
    () => live.match?.game,
  );

  onMount(() => myMatches.visit(id, () => live.match));
  // No frame tells of a match that is being watched, so the list is out of date by now.
  onDestroy(
    () => void leaveTable(live).then(() => Promise.all([myMatches.refresh(), inbox.refresh()])),
  );

  $effect(() => {
    if (live.match && isChallengeToMe(live.match)) untrack(() => router.replace(challengePath(id)));
  });
  $effect(() => inbox.markRead(({ match }) => match === id));

  // The page's own offline notice follows the connection while there is no table to say so.
  $effect(() => {
    if (live.reconnecting && !live.match) void network.probe();
  });
</script>

<svelte:window ononline={() => live.refresh()} onoffline={() => live.refresh()} />
<svelte:document onvisibilitychange={() => document.hidden || live.refresh()} />

{#if !live.match && live.reconnecting && !network.reachable}
  <Page title={site.name}>
    <div class="card stack centred">
      <Owl mood="asleep" />
      <p>{localWords.onServer}</p>
      <a class="button primary" href="/" data-replace>{t.common.home}</a>
    </div>
  </Page>
{:else if !live.match || !game.value}
  <Page title={site.name}>
    <LoadStatus
      error={live.failure ?? game.error}
      missing={tableWords.missing}
      retry={() => location.reload()}
    />
  </Page>
{:else if live.match.status === 'waiting'}
  <WaitingRoom {live} match={live.match} game={game.value} />
{:else if live.match.view}
  <Table {live} match={live.match} game={game.value} />
{:else}
  <Page title={t.result.aborted}>
    <div class="card stack centred">
      <Owl mood="asleep" />
      <p>{whyCalledOff(game.value, live.match) ?? t.errors.reasons.never_started}</p>
      <a class="button primary" href="/" data-replace>{t.common.home}</a>
    </div>
  </Page>
{/if}
