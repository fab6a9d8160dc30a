<!-- The 25 buttons over the pieces, with the marks that say what a tap there would do. -->
<script lang="ts">
  import hand from '../../art/hand.svg';
  import ButtonGrid from '../../ui/ButtonGrid.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { describePoint } from './descriptions';
  import { ROWS } from './geometry';
  import type { Move, View } from './model';
  import { words } from './words';

  interface Props {
    view: View;
    selected: string | null;
    targets: string[];
    last: Move;
    pending: Move;
    guide: Move;
    isOwn: (point: string) => boolean;
    onpress: (event: PointerEvent & { currentTarget: Element }) => void;
    ontap: (point: string, byKey: boolean) => void;
    onescape: () => void;
  }

  let { view, selected, targets, last, pending, guide, isOwn, onpress, ontap, onescape }: Props =
    $props();

  const pointedAt = $derived(guide.from && guide.from !== selected ? guide.from : guide.to);

  function markOf(point: string): 'step' | 'attack' | null {
    if (!targets.includes(point)) return null;
    return view.board[point] ? 'attack' : 'step';
  }
</script>

<div>
  <ButtonGrid
    rows={ROWS}
    label={words.board.name}
    keys={words.board.keys}
    {selected}
    onpointerdown={onpress}
    {onescape}
  >
    {#snippet button(point, tabindex)}
      {const mark = $derived(markOf(point))}
      <button
        data-point={point}
        class={[
          mark,
          { own: isOwn(point), last: point === last.to, pending: point === pending.to },
        ]}
        {tabindex}
        aria-label={describePoint(view, point, mark)}
        onclick={(event) => ontap(point, event.detail === 0)}
      >
        {#if guide.from && point === guide.to}<span class="goal"><Icon name="star" /></span>{/if}
        {#if point === pointedAt}<img src={hand} alt="" />{/if}
      </button>
    {/snippet}
  </ButtonGrid>
</div>

<style>
  div {
    position: absolute;
    z-index: 3;
    inset: 0;
  }

  button {
    position: relative;
    border-radius: 26%;
    outline: none;
  }

  button:focus-visible {
    box-shadow:
      0 0 0 3px #1659c7,
      0 0 0 5px #fff;
    outline: 3px solid transparent;
  }

  /* A finger on one's own piece drags it; anywhere else it may still zoom the page. */
  .own {
    cursor: grab;
    touch-action: none;
  }

  button::before,
  button::after {
    position: absolute;
    border-radius: 50%;
  }

  /* Each mark has a shape of its own: corners, a dot, a target, a turning ring. */
  .last::before {
    content: '';
    inset: -1%;
    border: calc(1.3 * var(--cqmin)) solid #e07b00;
    border-radius: 18%;
    mask:
      linear-gradient(#000, #000) left top / 24% 24% no-repeat,
      linear-gradient(#000, #000) right top / 24% 24% no-repeat,
      linear-gradient(#000, #000) left bottom / 24% 24% no-repeat,
      linear-gradient(#000, #000) right bottom / 24% 24% no-repeat;
  }

  .step::after {
    content: '';
    inset: 31%;
    border: calc(0.9 * var(--cqmin)) solid #fff;
    background: #1673d8;
    box-shadow: 0 calc(0.4 * var(--cqmin)) var(--cqmin) #0006;
    animation: pop-in 200ms;
  }

  .attack::after {
    content: '';
    inset: -5%;
    border: calc(1.4 * var(--cqmin)) dashed #ff2d1a;
    box-shadow:
      0 0 0 calc(0.5 * var(--cqmin)) #fff,
      inset 0 0 0 calc(0.5 * var(--cqmin)) #fff;
    background: linear-gradient(#ff2d1a22 0 0) padding-box;
    animation: turn 7s linear infinite;
  }

  .pending::after {
    content: '';
    inset: 4%;
    border: calc(1.2 * var(--cqmin)) dotted #1659c7;
    animation: turn 2s linear infinite;
  }

  .goal :global(svg) {
    position: absolute;
    z-index: 1;
    top: 0;
    right: 0;
    width: 52%;
    height: 52%;
    fill: var(--amber);
    stroke: var(--amber-ink);
    stroke-width: 1.6;
  }

  img {
    position: absolute;
    z-index: 1;
    top: 58%;
    left: -4%;
    width: 72%;
    transform: translateY(0) scaleX(-1);
    animation: point 900ms ease-in-out infinite;
  }

  @keyframes turn {
    to {
      transform: rotate(360deg);
    }
  }

  @keyframes point {
    50% {
      transform: translateY(18%) scaleX(-1);
    }
  }
</style>
