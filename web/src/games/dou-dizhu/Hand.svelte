<!-- The player's cards. A tap or a key raises one, and a swipe all that it passes over. -->
<script lang="ts">
  import { arrowKeyStep } from '../../ui/arrow-keys';
  import { widthContainer } from '../../ui/containers';
  import { preventFling } from '../../ui/fling';
  import CardFace from './CardFace.svelte';
  import { cardName } from './descriptions';
  import type { Card } from './model';
  import { rowsOf, sweptCards } from './rows';
  import { DEAL_GAP_MS } from './table-animations.svelte';
  import { words } from './words';

  interface Props {
    cards: readonly Card[];
    raised: readonly Card[];
    /** Cards that have just come from the kitty. */
    fresh: readonly Card[];
    /** The most cards in a row. */
    rowLength: number;
    fliesIn: boolean;
    ontoggle: (cards: readonly Card[]) => void;
  }

  /** A click this soon after a pointer lifts is that pointer's echo, and not a screen reader's. */
  const ECHO_MS = 500;
  /** Shares no factor with 17 or 20, so stepping by it reaches every place in a jumbled order. */
  const DEAL_STRIDE = 7;

  let { cards, raised, fresh, rowLength, fliesIn, ontoggle }: Props = $props();

  const keysId = $props.id();
  const buttons: Record<Card, HTMLElement | null> = $state({});
  let sweep: ((x: number) => Card[]) | null = null;
  let swept: Card[] = $state.raw([]);
  let liftedAt = -Infinity;
  let focused: Card | undefined = $state();
  let hasLanded: boolean = $state(false);

  const rows = $derived(rowsOf(cards, rowLength));
  const places = $derived(
    rows.flatMap((row, line) => row.map((card, column) => ({ card, row, line, column }))),
  );
  const tabStop = $derived(focused && cards.includes(focused) ? focused : places[0]?.card);

  /** A timer would cut the deal short on a phone that is slow to draw the table. */
  function noteLanding(hand: HTMLElement): void {
    const flights = hand.getAnimations({ subtree: true }).map(({ finished }) => finished);
    void Promise.allSettled(flights).then(() => (hasLanded = true));
  }

  function press(event: PointerEvent, row: Card[], start: number): void {
    if (!event.isPrimary || event.button !== 0) return;
    const edges = row.map((card) => buttons[card]?.getBoundingClientRect().left ?? 0);
    sweep = (x) => sweptCards(row, edges, start, x);
    swept = row.slice(start, start + 1);
  }

  function follow({ isPrimary, clientX }: PointerEvent): void {
    if (sweep && isPrimary) swept = sweep(clientX);
  }

  function lift({ isPrimary, timeStamp }: PointerEvent): void {
    if (!sweep || !isPrimary) return;
    liftedAt = timeStamp;
    ontoggle(swept);
    endSweep();
  }

  function endSweep(): void {
    sweep = null;
    swept = [];
  }

  function click({ detail, timeStamp }: MouseEvent, card: Card): void {
    if (detail === 0 || timeStamp - liftedAt > ECHO_MS) ontoggle([card]);
  }

  function step(event: KeyboardEvent, index: number): void {
    const [arrow, place] = [arrowKeyStep(event), places[index]];
    if (!arrow || !place) return;
    event.preventDefault();
    const row = rows[place.line + arrow.y];
    const next = arrow.y ? (row?.[place.column] ?? row?.at(-1)) : places[index + arrow.x]?.card;
    if (next) buttons[next]?.focus();
  }
</script>

<svelte:window onpointermove={follow} onpointerup={lift} onpointercancel={endSweep} />

<div
  class={['hand', { dealing: fliesIn && !hasLanded }]}
  role="group"
  aria-label={words.table.hand}
  aria-describedby={keysId}
  style:--longest={Math.max(...rows.map((row) => row.length), 2)}
  {...widthContainer}
  {@attach noteLanding}
  {@attach preventFling(() => sweep !== null)}
>
  {#each places as { card, row, line, column }, index (card)}
    <button
      bind:this={buttons[card]}
      class={{ swept: swept.includes(card), fresh: fresh.includes(card) }}
      style:--column={column - (row.length - 1) / 2}
      style:--rows-below={rows.length - 1 - line}
      style:--delay="{((index * DEAL_STRIDE) % cards.length) * DEAL_GAP_MS}ms"
      data-card={card}
      aria-label={cardName(card)}
      aria-pressed={raised.includes(card)}
      tabindex={card === tabStop ? 0 : -1}
      onpointerdown={(event) => press(event, row, column)}
      onclick={(event) => click(event, card)}
      onkeydown={(event) => step(event, index)}
      onfocus={() => (focused = card)}
    >
      <CardFace {card} />
    </button>
  {/each}
</div>
<p id={keysId} hidden>{words.table.keys}</p>

<style>
  .hand {
    --card: var(--hand-card);
    position: relative;
    height: 100%;
  }

  /* A button is the strip of its card that shows; the rest of the face spills out of it. */
  button {
    --step: min(var(--card) * 0.7, (100 * var(--cqw) - var(--card)) / (var(--longest) - 1));
    --x: calc(var(--column) * var(--step) - var(--card) / 2);
    --y: calc(var(--rows-below) * var(--card) * -1);
    position: absolute;
    top: calc(100% - var(--card) * 76 / 56);
    left: 50%;
    display: flex;
    align-items: start;
    width: var(--step);
    height: var(--card);
    transform: translate(var(--x), var(--y));
    transition: transform 160ms ease-out;
    touch-action: none;
  }

  button > :global(svg) {
    flex: none;
  }

  .fresh {
    --card-paper: #dcf5d0;
  }

  button[aria-pressed='true'] {
    --card-paper: #fff0b3;
    transform: translate(var(--x), calc(var(--y) - var(--card) * 0.26));
  }

  button.swept {
    --card-paper: #c5dcf5;
  }

  button:focus-visible {
    outline: none;
  }

  button:focus-visible > :global(svg) {
    outline: 4px solid #1659c7;
    outline-offset: -3px;
  }

  .fresh > :global(svg) {
    animation: take 600ms ease-out;
  }

  .dealing button:not(.fresh) > :global(svg) {
    animation: deal 280ms var(--delay) ease-out backwards;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(calc(var(--column) * var(--step) * -1), calc(var(--card) * -3))
        scale(0.5) rotate(-20deg);
    }
    30% {
      opacity: 1;
    }
  }

  @keyframes take {
    from,
    40% {
      transform: translateY(-45%);
    }
    /* On its way down, it passes over cards that a finger may be aiming at. */
    from,
    to {
      pointer-events: none;
    }
  }
</style>
