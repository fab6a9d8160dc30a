<!-- The felt: the two other players, what each seat has played, and this player's hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { playSound } from '../../audio/output.svelte';
  import type { BoardProps, DraftProps, SeatingProps } from '../../match/game';
  import { seatsFromNear } from '../../match/seats';
  import CardCounter from './CardCounter.svelte';
  import { cardCounter } from './card-counter';
  import { cardsFor, draftOf, raisedIn, withoutSpares } from './cards';
  import Hand from './Hand.svelte';
  import KittyAndMultiplier from './KittyAndMultiplier.svelte';
  import { LAST_DEAL, playsOf, ranksPlayed, type Card, type Effects, type View } from './model';
  import PlayAnimation from './PlayAnimation.svelte';
  import PlayArea from './PlayArea.svelte';
  import { SOUNDS } from './sounds';
  import SpectatorHand from './SpectatorHand.svelte';
  import { TableAnimations } from './table-animations.svelte';
  import { hasPlayBegun } from './trick';
  import TurnButtons from './TurnButtons.svelte';
  import { words } from './words';

  type Props = BoardProps<View, Effects> & DraftProps & SeatingProps;

  let {
    view,
    legal,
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

  const landscape = new MediaQuery('(orientation: landscape) and (min-width: 560px)');
  const animations = untrack(() => new TableAnimations(match.id, () => view));

  // The turn goes anticlockwise, as at a real table.
  const [near = 0, right = 1, left = 2] = $derived(seatsFromNear(match));
  const deal = $derived(view.deal);
  const isOver = $derived(match.result !== null);
  // A revealed view is nobody's own, and has every hand.
  const hand = $derived(view.hand ?? (match.you === null ? null : (view.hands?.[near] ?? null)));
  const raised = $derived(raisedIn(draft, hand));
  const fresh = $derived(hasPlayBegun(view.history) ? [] : (view.kitty ?? []));
  const playAnimation = $derived(animations.playAnimation.value);

  function raise(cards: readonly Card[]): void {
    setDraft(draftOf(cards));
    playSound(SOUNDS.raise);
  }

  function toggle(cards: readonly Card[]): void {
    const next = (hand ?? []).filter((card) => raised.includes(card) !== cards.includes(card));
    const isSwipeUp = cards.length > 1 && next.length > raised.length;
    raise(isSwipeUp ? withoutSpares(next, playsOf(legal)) : next);
  }

  $effect(() => {
    void [deal, isOver];
    untrack(() => setDraft(''));
  });

  $effect(() => {
    const ranks = ranksPlayed(guide ?? '');
    if (guide) untrack(() => raise(cardsFor(ranks ?? '', hand ?? []) ?? []));
  });
</script>

<div class={['felt', { wide: landscape.current }, playAnimation?.name]}>
  <div class="left seat">{@render seatCard(left)}</div>
  <div class="right seat">{@render seatCard(right)}</div>
  <div class="middle">
    <KittyAndMultiplier {view} />
    {#if cardCounter.isOn}<CardCounter {view} />{/if}
  </div>
  <div class="far">
    <PlayArea {view} seat={left} name={nameOf(left)} place="left" {isOver} />
    <PlayArea {view} seat={right} name={nameOf(right)} place="right" {isOver} />
    {#if deal > 1 && view.landlord === null && !isOver}
      <p class="redealt">{words.table.redealt(deal, LAST_DEAL)}</p>
    {/if}
  </div>
  <div class="own">
    {#if legal.length > 0}
      {#key `${deal}:${view.history.length}`}
        <TurnButtons {view} {legal} {raised} isBusy={pending !== null} {raise} {act} {showNotice} />
      {/key}
    {:else}
      <PlayArea {view} seat={near} name={nameOf(near)} place="near" {isOver} />
    {/if}
  </div>
  <div class="hand">
    {#if hand}
      {#key deal}
        <Hand
          cards={hand}
          {raised}
          {fresh}
          isNarrow={!landscape.current}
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
    --table-card: min(12 * var(--cqw), 9.4 * var(--cqh));
    --kitty-card: min(8 * var(--cqw), 6 * var(--cqh));
    --small-print: clamp(0.8rem, 2.7 * var(--cqmin), 1rem);
    --focus: #ffe08a;
    position: relative;
    display: grid;
    grid-template:
      'left right' auto
      'middle middle' auto
      'far far' minmax(0, 1fr)
      'own own' calc(var(--table-card) * 1.36)
      'hand hand' calc(var(--hand-card) * 2.62)
      / minmax(0, 1fr) minmax(0, 1fr);
    gap: 5px 6px;
    height: calc(100 * var(--cqh));
    padding: 16px 6px 7px;
    border-radius: 22px;
    background: radial-gradient(ellipse at 50% 45%, #24805a, #14523b 85%) #1a6446;
    box-shadow:
      inset 0 0 0 2.5px #8a5226,
      inset 0 0 22px #0006;
    color: #fff;
  }

  :global([data-theme='dark']) .felt {
    background: radial-gradient(ellipse at 50% 45%, #1b5f48, #0f3a2e 85%) #154a39;
  }

  .wide {
    --hand-card: min(9 * var(--cqw), 20.6 * var(--cqh));
    --table-card: min(6.4 * var(--cqw), 14 * var(--cqh));
    --kitty-card: min(4.4 * var(--cqw), 8.2 * var(--cqh));
    grid-template:
      'left middle right' auto
      'far far far' minmax(0, 1fr)
      'own own own' max(47px, var(--table-card) * 1.36)
      'hand hand hand' calc(var(--hand-card) * 1.58)
      / var(--seat) minmax(0, 1fr) var(--seat);
    --seat: clamp(min(164px, 26 * var(--cqw)), 22 * var(--cqw), 240px);
    row-gap: 0;
    padding: max(5px, 4 * var(--cqh) - 6px) max(8px, 2 * var(--cqw) - 6px);
  }

  .bomb,
  .rocket {
    animation: shake 400ms 350ms;
  }

  .rocket {
    animation-delay: 780ms;
  }

  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .wide .seat {
    padding-block: max(4px, 4 * var(--cqh) - 8px) 6px;
  }

  .middle {
    display: grid;
    grid-area: middle;
    align-content: flex-start;
    justify-items: center;
    gap: 3px;
    padding-top: 4px;
  }

  .wide .middle {
    gap: max(1px, var(--cqh) - 2px);
    padding-top: 0;
  }

  .far {
    position: relative;
    display: flex;
    grid-area: far;
    justify-content: space-between;
    gap: 16px;
    padding: var(--cqh) 2px 0;
  }

  .wide .far {
    padding-top: max(0px, 5 * var(--cqh) - 13px);
  }

  .redealt {
    position: absolute;
    inset: auto 0 6px;
    font-size: calc(var(--small-print) * 1.1);
    text-align: center;
    animation: pop-in 300ms;
  }

  .own {
    display: grid;
    grid-area: own;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .hand {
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
