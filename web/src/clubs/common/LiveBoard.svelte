<!-- One game as a spectator sees it, which a tap opens. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Resource } from '../../app/async-state.svelte';
  import { matchPath } from '../../app/routes';
  import { loadGame } from '../../games/registry';
  import { t } from '../../i18n/index.svelte';
  import { tableWords } from '../../i18n/table-words';
  import { occupantName } from '../../match/seats';
  import ReplayBoard from '../../replay/ReplayBoard.svelte';
  import { matchTransport } from '../../transport';
  import { LiveMatch } from '../../transport/live-match.svelte';
  import { LANDSCAPE } from '../../ui/media-queries';
  import Miniature from './Miniature.svelte';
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

  // The card games lay themselves out by the screen's shape, so each is drawn as on such a phone.
  const isLandscape = new MediaQuery(LANDSCAPE);
  const isWide = $derived(game.value?.layout === 'wide');
  const size = $derived.by(() => {
    if (!isWide) return { width: 344, board: 336 };
    return isLandscape.current ? { width: 680, board: 360 } : { width: 344, board: 420 };
  });
</script>

<li
  class={['card', { double: isWide && isLandscape.current }]}
  style:--board-height="{size.board}px"
>
  {#if match?.view && game.value}
    {const players = $derived(
      t.record.between(match.seats.map((_, seat) => occupantName(match, seat))),
    )}
    <Miniature width={size.width}>
      <ReplayBoard game={game.value} {match} boardKey={id} guide={undefined} />
    </Miniature>
    <a href={matchPath(id)} aria-label={words.boards.watch(players)}>{players}</a>
  {:else}
    <p class="soft">{live.failure ? tableWords.missing : t.common.loading}</p>
  {/if}
</li>

<style>
  li {
    position: relative;
    min-height: 160px;
    padding: 5px 5px 8px;
    border-radius: 16px;
  }

  .double {
    grid-column: span 2;
  }

  a {
    display: block;
    color: inherit;
    font-size: 0.88rem;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }

  /* The whole board takes the tap. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
