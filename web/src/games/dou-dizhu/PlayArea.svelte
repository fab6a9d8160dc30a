<!-- The felt in front of a seat: its bid, pass or play, and its cards once they are shown. -->
<script lang="ts">
  import CardRow from './CardRow.svelte';
  import { sortForDisplay } from './cards';
  import { bidOf, playToBeat, type View } from './model';
  import { hasPlayBegun, latestTurn } from './trick';
  import { words } from './words';

  interface Props {
    view: View;
    seat: number;
    name: string;
    place: 'left' | 'right' | 'near';
    isOver: boolean;
  }

  /** Shorter plays speak for themselves. */
  const NAMED_FROM = 4;
  const LONG_FROM = 8;

  let { view, seat, name, place, isOver }: Props = $props();

  const turn = $derived(latestTurn(view.history, seat));
  // Every snapshot brings new objects, and only a new turn should be animated.
  const turnNumber = $derived(turn && view.history.indexOf(turn));
  const left = $derived(place === 'near' ? [] : (view.hands?.[seat] ?? []));
  const isLong = $derived(Math.max(left.length, turn?.cards?.length ?? 0) >= LONG_FROM);
  const isOpen = $derived(left.length > 0 && !isOver);
  const isBeaten = $derived(view.to_beat !== null && turn !== playToBeat(view));
  const points = $derived(turn && bidOf(turn.action));
  const passWord = $derived(words.actions[hasPlayBegun(view.history) ? 'pass' : 'noBid']);
</script>

<div
  class={['spot', place, { long: isLong, open: isOpen }]}
  role="group"
  aria-label={name}
  data-play-area={seat}
>
  {#if isOpen}<div class="held"><CardRow cards={[...left].reverse()} /></div>{/if}
  {#key turnNumber}
    {#if isOver && left.length > 0}
      <div class="beaten"><CardRow cards={[...left].reverse()} /></div>
    {:else if turn?.cards}
      <div class={['play', { beaten: isBeaten }]}>
        <CardRow cards={sortForDisplay(turn.cards)} />
        {#if turn.kind && (turn.cards.length >= NAMED_FROM || turn.kind === 'rocket')}
          <span class="kind">{words.kinds[turn.kind]}</span>
        {/if}
      </div>
    {:else if turn}
      <p class={{ bid: points }}>{points ? words.actions.bid(points) : passWord}</p>
    {/if}
  {/key}
</div>

<style>
  .spot {
    --card: var(--table-card);
    display: flex;
    align-items: start;
    min-width: 0;
  }

  /* A long play takes the room that the other side leaves, but never a short one's. */
  .spot:not(.long) {
    flex: none;
  }

  .long {
    --card: calc(var(--table-card) * 0.9);
  }

  .left {
    --from: -30px, -40px;
  }

  .right {
    --from: 30px, -40px;
    justify-content: end;
  }

  .near {
    --from: 0px, 60px;
    align-items: end;
    justify-content: center;
  }

  /* In a revealed replay a seat has both its cards and its play in front of it. */
  .spot.spot.open {
    --card: calc(var(--table-card) * 0.8);
    flex: 1;
    flex-direction: column;
    justify-content: start;
    gap: 3px;
  }

  .open.right {
    align-items: end;
  }

  .held {
    --card-paper: #dbe6f5;
  }

  .play {
    position: relative;
    animation: land 240ms ease-out;
  }

  .beaten {
    --card-paper: #cdd6c6;
  }

  .kind {
    position: absolute;
    right: -2px;
    bottom: -3px;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--amber);
    color: var(--amber-ink);
    font-size: var(--small-print);
    font-weight: 600;
    white-space: nowrap;
  }

  p {
    margin: 4px 10px;
    padding: 0.2em 0.8em;
    border-radius: 1em;
    background: #e6f1e4;
    color: #1d4534;
    font-size: calc(var(--small-print) * 1.35);
    font-weight: 600;
    animation: pop-in 240ms;
  }

  .bid {
    background: var(--amber);
    color: var(--amber-ink);
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: translate(var(--from)) scale(1.2);
    }
  }
</style>
