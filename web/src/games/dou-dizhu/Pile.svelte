<!-- The middle of the table: the kitty until the first play, and then the play to beat. -->
<script lang="ts">
  import CardRow from './CardRow.svelte';
  import { sortForDisplay } from './cards';
  import { fitCards, type Fit } from './fit';
  import Kitty from './Kitty.svelte';
  import { LAST_DEAL, type Turn, type View } from './model';
  import { LOOKS, roleOf } from './roles';
  import { hasPlayBegun, standingPlays } from './trick';
  import { words } from './words';

  interface Props {
    view: View;
    placeOf: (seat: number) => string;
    nameOf: (seat: number) => string;
    isOver: boolean;
  }

  /** In pixels: the widest card, and the room under the cards for a label. */
  const LARGEST = 104;
  const LABEL = 12;
  const BEATEN_SCALE = 0.56;
  /** How much of a beaten card's width must show above the top play, for its rank to be read. */
  const PEEK = 0.5;
  /** The kitty's cards lie apart, and are as wide as this many that overlap. */
  const KITTY_SPAN = 7;

  let { view, placeOf, nameOf, isOver }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const plays = $derived(standingPlays(view.history));
  const top = $derived(plays.at(-1));
  // The near seat has no room behind the top play, and its bubble names what it played.
  const beaten = $derived(plays.slice(0, -1).filter(({ seat }) => placeOf(seat) !== 'near'));
  // Every snapshot brings new objects, and only a new play should be animated.
  const topNumber = $derived(top && view.history.indexOf(top));

  const countOf = (turn: Turn | undefined): number => turn?.cards?.length ?? 1;
  const fitOf = (count: number, taken = 0): Fit =>
    fitCards(count, width, height - LABEL - taken, LARGEST);
  const beatenFit = (turn: Turn): Fit =>
    fitCards(countOf(turn), width / 2, height, fitOf(1).card * BEATEN_SCALE);

  const peek = $derived.by(() => {
    const beside = (width - fitOf(countOf(top)).width) / 2;
    const covered = beaten.map(beatenFit).filter((fit) => fit.width > beside);
    return Math.max(0, ...covered.map(({ card }) => card * PEEK));
  });
</script>

{#snippet cards({ seat, cards = [] }: Turn, fit: Fit)}
  <div style:--card="{fit.card}px" style:width="{fit.width}px">
    <CardRow cards={sortForDisplay(cards)} label={nameOf(seat)} />
  </div>
{/snippet}

<div class="pile" bind:clientWidth={width} bind:clientHeight={height}>
  {#if !hasPlayBegun(view.history)}
    <div
      class="centre"
      style:--card="{fitCards(KITTY_SPAN, width, height - LABEL, LARGEST * 0.75).card}px"
    >
      <Kitty cards={view.kitty} />
      {#if view.deal > 1 && view.landlord === null && !isOver}
        <p class="label redealt">{words.table.redealt(view.deal, LAST_DEAL)}</p>
      {:else}
        <p class="label" aria-hidden="true">{words.table.kitty}</p>
      {/if}
    </div>
  {/if}
  {#each beaten as turn (turn.seat)}
    <div class={['beaten', placeOf(turn.seat)]}>{@render cards(turn, beatenFit(turn))}</div>
  {/each}
  {#key topNumber}
    {#if top}
      {const { hat } = $derived(LOOKS[roleOf(top.seat, view.landlord)])}
      <div class={['centre play', placeOf(top.seat)]} style:top="{peek}px" data-top-play>
        {@render cards(top, fitOf(countOf(top), peek))}
        <p class="label" aria-hidden="true">
          <img src={hat} alt="" /><bdi class="one-line">{nameOf(top.seat)}</bdi>
        </p>
      </div>
    {/if}
  {/key}
</div>

<style>
  .pile {
    position: relative;
    z-index: 2;
    grid-area: pile;
    margin-block: 5px 2px;
  }

  .centre {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }

  .play {
    animation: land 240ms ease-out;
  }

  .beaten {
    --card-paper: #cdd6c6;
    position: absolute;
    top: 0;
  }

  .left {
    --from: -30%, -40%;
    left: 0;
  }

  .right {
    --from: 30%, -40%;
    right: 0;
  }

  .near {
    --from: 0, 70%;
  }

  .label {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    max-width: 100%;
    margin-top: -6px;
    padding: 1px 8px;
    border-radius: 0.8em;
    background: #0b2f22;
    font-size: var(--small-print);
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
  }

  img {
    height: 1.1em;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: translate(var(--from)) scale(0.5);
    }
  }
</style>
