<!-- The three players round their table, the plays in its middle, and this player's hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { playSound } from '../../audio/output.svelte';
  import type { BoardProps, DraftProps, SeatingProps } from '../../match/game';
  import { seatsFromNear } from '../../match/seats';
  import { unlockSpeech } from '../../speech/speech.svelte';
  import { LANDSCAPE } from '../../ui/media-queries';
  import CallBubble from './CallBubble.svelte';
  import CardCounter from './CardCounter.svelte';
  import { cardCounter } from './card-counter';
  import { cardsFor, draftOf, raisedIn, withoutSpares } from './cards';
  import FarSeat from './FarSeat.svelte';
  import Figure from './Figure.svelte';
  import Hand from './Hand.svelte';
  import KittyAndMultiplier from './KittyAndMultiplier.svelte';
  import { playsOf, ranksPlayed, type Card, type Effects, type View } from './model';
  import Pile from './Pile.svelte';
  import PlayAnimation from './PlayAnimation.svelte';
  import Room from './Room.svelte';
  import { NARROW_ROW } from './rows';
  import { SOUNDS } from './sounds';
  import SpectatorHand from './SpectatorHand.svelte';
  import { TableAnimations } from './table-animations.svelte';
  import { hasPlayBegun } from './trick';
  import TurnButtons from './TurnButtons.svelte';

  type Props = BoardProps<View, Effects> & DraftProps & SeatingProps;

  /** In a box lower than this, a hand that is only looked at gives its second row to the plays. */
  const CRAMPED_HEIGHT = 340;

  let {
    view,
    legal,
    last,
    pending,
    guide,
    draft,
    setDraft,
    act,
    showNotice,
    match,
    nameOf,
    seatCard,
  }: Props = $props();

  const landscape = new MediaQuery(LANDSCAPE);
  const animations = untrack(
    () =>
      new TableAnimations(
        match.id,
        () => view,
        () => last === null,
      ),
  );
  /** Until then, as in a replay, no room is kept for buttons. */
  let hasHadTurn = $state(false);
  let height = $state(Infinity);

  // The turn goes anticlockwise, as at a real table.
  const [near = 0, right = 1, left = 2] = $derived(seatsFromNear(match));
  const deal = $derived(view.deal);
  const isOver = $derived(match.result !== null);
  // A revealed view is nobody's own, and has every hand.
  const hand = $derived(view.hand ?? (match.you === null ? null : (view.hands?.[near] ?? null)));
  const raised = $derived(raisedIn(draft, hand));
  const isCramped = $derived(height < CRAMPED_HEIGHT && !hasHadTurn);
  const rowLength = $derived(landscape.current || isCramped ? Infinity : NARROW_ROW);
  const fresh = $derived(hasPlayBegun(view.history) ? [] : (view.kitty ?? []));
  const playAnimation = $derived(animations.playAnimation.value);

  const placeOf = (seat: number): string =>
    seat === near ? 'near' : seat === left ? 'left' : 'right';

  function raise(cards: readonly Card[]): void {
    setDraft(draftOf(cards));
    playSound(SOUNDS.raise);
  }

  function toggle(cards: readonly Card[]): void {
    const next = (hand ?? []).filter((card) => raised.includes(card) !== cards.includes(card));
    const isSwipeUp = cards.length > 1 && next.length > raised.length;
    raise(isSwipeUp ? withoutSpares(next, playsOf(legal)) : next);
  }

  $effect.pre(() => {
    if (legal.length > 0) hasHadTurn = true;
  });

  $effect(() => {
    void [deal, isOver];
    untrack(() => setDraft(''));
  });

  $effect(() => {
    const ranks = ranksPlayed(guide ?? '');
    if (guide) untrack(() => raise(cardsFor(ranks ?? '', hand ?? []) ?? []));
  });
</script>

<svelte:window onclickcapture={unlockSpeech} />

<div
  bind:clientHeight={height}
  class={[
    'felt',
    {
      wide: landscape.current,
      playing: hasHadTurn,
      'one-row': (hand?.length ?? 0) <= rowLength,
      revealed: view.hands,
    },
    playAnimation?.name,
  ]}
>
  <Room />
  <FarSeat {match} {view} {nameOf} {seatCard} seat={left} side="left" />
  <FarSeat {match} {view} {nameOf} {seatCard} seat={right} side="right" />
  <KittyAndMultiplier {view} />
  {#if cardCounter.isOn}<div class="counter"><CardCounter {view} /></div>{/if}
  <div class="own" role="group" aria-label={nameOf(near)} data-play-area={near}>
    <Figure {match} {view} seat={near} />
    {#if legal.length > 0}
      {#key `${deal}:${view.history.length}`}
        <TurnButtons {view} {legal} {raised} isBusy={pending !== null} {raise} {act} {showNotice} />
      {/key}
    {:else}
      <div class="call"><CallBubble {view} seat={near} side="left" /></div>
    {/if}
  </div>
  <Pile {view} {placeOf} {nameOf} {isOver} />
  <div class="hand">
    {#if hand}
      {#key deal}
        <Hand
          cards={hand}
          {raised}
          {fresh}
          {rowLength}
          fliesIn={animations.showsDeal}
          ontoggle={toggle}
        />
      {/key}
    {:else}
      <SpectatorHand {view} seat={near} />
    {/if}
  </div>
  {#key playAnimation}
    {#if playAnimation}<PlayAnimation name={playAnimation.name} />{/if}
  {/key}
</div>

<style>
  .felt {
    --hand-card: min(16.5 * var(--cqw), 12.4 * var(--cqh));
    --hand: calc(var(--hand-card) * 2.62);
    --kitty-card: min(7.4 * var(--cqw), 1.6 * var(--cqh) + 16px);
    --figure: clamp(48px, 28 * var(--cqh) - 44px, 27 * var(--cqw));
    --near-figure: min(var(--figure) * 0.86, 21 * var(--cqw));
    --seat: calc(50 * var(--cqw) - 10px);
    --plate: 38px;
    --own: clamp(24px, 30 * var(--cqh) - 95px, 50px);
    --call-width: 5.3rem;
    --table-side: -9%;
    --call-top: max(var(--figure) * 0.52, min(48px, var(--figure) - 14px));
    --table-top: calc(var(--figure) * 0.84);
    --table-curve: calc(var(--figure) * 0.75);
    --small-print: clamp(0.8rem, 2.7 * var(--cqmin), 1rem);
    --focus: #ffe08a;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template:
      [stakes-start] 'left right' auto [stakes-end]
      'counter counter' auto
      'pile pile' minmax(0, 1fr)
      'own own' var(--own)
      'hand hand' var(--hand)
      / [stakes-start] minmax(0, 1fr) minmax(0, 1fr) [stakes-end];
    column-gap: 8px;
    height: calc(100 * var(--cqh));
    padding: 6px 6px 7px;
    border-radius: 22px;
    background: #1a6446;
    color: #fff;
  }

  .wide {
    --hand-card: min(9 * var(--cqw), 20.6 * var(--cqh));
    --hand: calc(var(--hand-card) * 1.58);
    --kitty-card: min(4.4 * var(--cqw), 5 * var(--cqh) + 9px);
    --free: calc(100 * var(--cqh) - var(--hand) - var(--own) - var(--plate) - 10px);
    --figure: min(33 * var(--cqh), 15 * var(--cqw), max(44px, var(--free)));
    --near-figure: calc(var(--figure) * 0.84);
    --seat: clamp(min(156px, 26 * var(--cqw)), 22 * var(--cqw), 240px);
    --plate: clamp(38px, 9 * var(--cqh), 48px);
    --call-top: calc(var(--figure) * 0.45);
    --call-width: calc(var(--small-print) * 6.7);
    --table-side: -3%;
    --table-top: calc(var(--figure) * 0.22 + 3 * var(--cqh));
    --table-curve: calc(var(--figure) * 2.1);
    grid-template:
      'left stakes right' auto
      'left counter right' auto
      'left pile right' minmax(0, 1fr)
      'left own right' var(--own)
      'hand hand hand' var(--hand)
      / var(--seat) minmax(0, 1fr) var(--seat);
    padding: max(5px, 4 * var(--cqh) - 6px) max(8px, 2 * var(--cqw) - 6px);
  }

  .playing {
    --own: 50px;
  }

  .one-row {
    --hand: calc(var(--hand-card) * 1.58);
  }

  /* On a phone's side the plays need all the height, and the corners are free of shown cards. */
  @media (max-height: 500px) {
    .wide:not(.revealed) > :global(.stakes) {
      grid-area: own / left / own / right;
      place-self: center stretch;
      justify-content: space-between;
    }
  }

  .bomb,
  .rocket {
    animation: shake 400ms 350ms;
  }

  .rocket {
    animation-delay: 780ms;
  }

  .counter {
    z-index: 2;
    display: flex;
    grid-area: counter;
    justify-content: center;
    padding-top: 5px;
  }

  /* The figure stands up out of its row, beside the plays. */
  .own {
    --figure: var(--near-figure);
    z-index: 2;
    display: flex;
    grid-area: own;
    align-items: flex-end;
    justify-self: center;
    gap: 5px;
    width: min(100 * var(--cqw) - 12px, var(--figure) + var(--small-print) * 24);
  }

  .wide .own {
    width: 100%;
    max-width: calc(var(--figure) + var(--small-print) * 28);
  }

  .wide.playing .own {
    min-width: 310px;
  }

  .own > :global(.figure) {
    margin-bottom: calc(var(--hand-card) * -0.2);
  }

  .call {
    align-self: center;
  }

  .hand {
    z-index: 2;
    grid-area: hand;
  }

  @keyframes shake {
    20%,
    60% {
      transform: translate(-4px, 2px);
    }
    40%,
    80% {
      transform: translate(4px, -2px);
    }
  }
</style>
