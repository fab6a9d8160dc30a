<!-- A player across the table: figure, call and name plate, and their cards once those are shown. -->
<script lang="ts">
  import type { SeatingProps } from '../../match/game';
  import CallBubble from './CallBubble.svelte';
  import CardRow from './CardRow.svelte';
  import Figure from './Figure.svelte';
  import type { View } from './model';

  interface Props extends SeatingProps {
    view: View;
    seat: number;
    side: 'left' | 'right';
  }

  let { match, view, seat, side, nameOf, seatCard }: Props = $props();

  const held = $derived(view.hands?.[seat] ?? []);
</script>

<div class={side} role="group" aria-label={nameOf(seat)} data-play-area={seat}>
  <div class="player">
    <Figure {match} {view} {seat} />
    <div class="call"><CallBubble {view} {seat} {side} /></div>
  </div>
  <div class="plate">{@render seatCard(seat)}</div>
  {#if held.length > 0}
    <div class="held" style:--count={held.length}><CardRow cards={[...held].reverse()} /></div>
  {/if}
</div>

<style>
  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .player {
    display: flex;
    gap: 5px;
    height: var(--figure);
    padding-inline: 3px;
  }

  .right .player {
    flex-direction: row-reverse;
  }

  /* Level with the mouth, below the kitty and above the seat's clock. */
  .call {
    display: flex;
    flex: none;
    align-items: center;
    max-width: var(--call-width);
    height: 0;
    margin-top: var(--call-top);
  }

  .plate {
    --seat-height: var(--plate);
    position: relative;
    z-index: 4;
    margin-top: -4px;
  }

  /* In one row while the cards stay large enough to read. */
  .held {
    --card: clamp(
      var(--kitty-card),
      var(--seat) / (0.6 + 0.42 * var(--count)),
      var(--kitty-card) * 1.6
    );
    --card-paper: #dbe6f5;
    position: relative;
    z-index: 2;
    display: flex;
    justify-content: center;
    padding-top: 6px;
  }
</style>
