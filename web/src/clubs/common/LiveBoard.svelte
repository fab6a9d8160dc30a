<!-- One game as a spectator sees it, which a tap opens. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { Resource } from '../../app/async-state.svelte';
  import { matchPath } from '../../app/routes';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n/index.svelte';
  import { occupantName } from '../../match/seats';
  import ReplayBoard from '../../replay/ReplayBoard.svelte';
  import { matchTransport } from '../../transport';
  import { LiveMatch } from '../../transport/live-match.svelte';
  import { widthContainer } from '../../ui/containers';
  import { makeInert } from '../../ui/inert';
  import { words } from './words';

  let { id, names }: { id: string; names: Map<string, string> } = $props();

  const live = untrack(() => new LiveMatch(matchTransport, id));
  onDestroy(() => live.close());
  const game = new Resource(
    async () => live.match && loadGame(live.match.game),
    () => live.match?.game,
  );

  // Without its last action a board neither animates nor sounds, which a dozen at once must not.
  const match = $derived(
    live.match && {
      ...live.match,
      last: null,
      remaining_ms: null,
      seats: live.match.seats.map((seat) => ({
        ...seat,
        nickname: names.get(seat.user_id ?? '') ?? seat.nickname,
      })),
    },
  );
</script>

<li class={['card', game.value?.layout]}>
  {#if match?.view && game.value}
    {const players = $derived(t.record.between(match.seats.map((_, seat) => occupantName(match, seat))))}
    <div {...widthContainer} {@attach makeInert}>
      <div class="board"><ReplayBoard game={game.value} {match} boardKey={id} guide={undefined} /></div>
    </div>
    <a href={matchPath(id)} aria-label={words.boards.watch(players)}></a>
  {:else}
    <p class="soft">{live.failure ? t.table.missing : t.common.loading}</p>
  {/if}
</li>

<style>
  li {
    position: relative;
    min-height: 200px;
    padding: 8px 8px 12px;
    isolation: isolate;
  }

  .board {
    --board-height: calc(100 * var(--cqw));
  }

  .wide .board {
    --board-height: calc(125 * var(--cqw));
  }

  a {
    position: absolute;
    z-index: 10;
    inset: 0;
    border-radius: inherit;
  }
</style>
