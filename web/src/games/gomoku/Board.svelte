<!-- A finger aims and then confirms; a click or a key places at once. The server judges. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Flash } from '../../app/tasks.svelte';
  import { playSound } from '../../audio/player.svelte';
  import { SOUNDS as TABLE_SOUNDS } from '../../audio/sounds';
  import type { BoardProps, DraftProps } from '../../match/game';
  import { preventFling } from '../../ui/fling';
  import { ICONS } from '../../ui/icons';
  import { CELL, centreOf, MARGIN, readPoint, SIZE, type Position } from './geometry';
  import Ghost from './Ghost.svelte';
  import Lines from './Lines.svelte';
  import { colourOf, stonesOf, type Effects, type View } from './model';
  import { numbering } from './numbering';
  import Points from './Points.svelte';
  import Sight from './Sight.svelte';
  import { SOUNDS } from './sounds';
  import Stones from './Stones.svelte';
  import { Stroke } from './stroke';
  import './wood.css';

  /** The board's side, in cells. */
  const SIDE = SIZE - 1 + 2 * MARGIN;
  const VIEW_BOX = [-MARGIN, -MARGIN, SIDE, SIDE].map((cells) => cells * CELL).join(' ');
  const REFUSED_MS = 700;

  type Touch = PointerEvent & { currentTarget: Element };

  let { view, legal, pending, guide, draft, compose, act }: BoardProps<View, Effects> & DraftProps =
    $props();

  const refused = new Flash<string>();
  let stroke: Stroke | null = $state.raw(null);
  let hovered: string | null = $state(null);
  let landing: string | undefined = $state();
  /** A touch ends in a click too, which must not place a stone as a mouse's does. */
  let pressedByMouse = true;

  const canPlay = $derived(legal.length > 0 && !pending);
  const aimed = $derived(canPlay ? readPoint(draft) : null);
  const sent = $derived(readPoint(pending ?? ''));
  const colour = $derived(colourOf(view.moves.length));

  let moveCount = untrack(() => view.moves.length);
  $effect.pre(() => {
    const { moves } = view;
    if (moves.length === moveCount) return;
    const isUndo = moves.length < moveCount;
    moveCount = moves.length;
    landing = isUndo ? undefined : moves.at(-1);
    playSound(isUndo ? SOUNDS.undo : SOUNDS[colourOf(moves.length - 1)]);
  });

  async function place(point: string): Promise<void> {
    if (pending || view.line) return;
    compose('');
    if (!(await act(point))) refused.show(point, REFUSED_MS);
  }

  function locate({ clientX, clientY, currentTarget }: Touch): Position {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const cell = width / SIDE;
    return { x: (clientX - left) / cell - MARGIN, y: (clientY - top) / cell - MARGIN };
  }

  function press(event: Touch): void {
    pressedByMouse = event.pointerType === 'mouse';
    // A second finger is a pinch or a palm, and neither should place a stone.
    stroke = pressedByMouse || !event.isPrimary ? null : new Stroke(locate(event), aimed);
    follow(event);
  }

  function follow(event: Touch): void {
    stroke?.moveTo(locate(event));
    if (stroke && canPlay && stroke.point !== aimed) compose(stroke.point ?? '');
  }

  function lift(): void {
    const { point, confirms } = stroke ?? {};
    stroke = null;
    if (!point) return;
    // A point that cannot be played is tried at once, to get the reason without a second tap.
    if (confirms || !legal.includes(point)) void place(point);
    else playSound(TABLE_SOUNDS.tap);
  }
</script>

<div
  class="board gomoku-wood"
  role="presentation"
  style:--rim="{((MARGIN - 0.5) / SIDE) * 100}%"
  onpointerdown={press}
  onpointermove={follow}
  onpointerup={lift}
  onpointercancel={() => (stroke = null)}
  oncontextmenu={(event) => stroke && event.preventDefault()}
  {@attach preventFling(() => Boolean(stroke?.isDrag))}
>
  <svg viewBox={VIEW_BOX} aria-hidden="true">
    <Lines marked={aimed ?? hovered} guided={aimed !== null} />
    <Stones
      stones={stonesOf(view)}
      forbidden={view.forbidden}
      line={view.line}
      last={view.moves.at(-1)}
      {landing}
      numbered={numbering.isOn}
    />
    {#if guide}
      {const { x, y } = $derived(centreOf(guide))}
      <g class="guide" transform="translate({x} {y})">
        <circle r="19" />
        <path d={ICONS.star} transform="scale(1.45) translate(-12 -12.3)" />
      </g>
    {/if}
    {#if sent && legal.includes(sent)}
      <Ghost point={sent} {colour} opacity={0.85} />
    {:else if canPlay && hovered && hovered !== aimed && legal.includes(hovered)}
      <Ghost point={hovered} {colour} opacity={0.5} />
    {/if}
    {#if aimed}
      {#if legal.includes(aimed)}<Ghost point={aimed} {colour} opacity={0.65} />{/if}
      <Sight point={aimed} isOpen={legal.includes(aimed)} named={stroke !== null} />
    {:else if refused.value}
      {const { x, y } = $derived(centreOf(refused.value))}
      <circle class="refused" cx={x} cy={y} r="23" />
    {/if}
  </svg>
  <Points
    {view}
    {aimed}
    onpick={(point, byKey) => (byKey || pressedByMouse) && place(point)}
    onhover={(point) => (hovered = point)}
    onescape={() => compose('')}
  />
</div>

<style>
  .board {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border-radius: 7cqmin;
    box-shadow:
      inset 0 0 0 0.45cqmin #a8692f,
      0 1.2cqmin 0 #70411b;
    touch-action: pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
  }

  svg {
    display: block;
  }

  .guide circle {
    fill: #1f7a34;
    stroke: #fff;
    stroke-width: 2.5;
    animation: beckon 1.1s ease-in-out infinite;
  }

  .guide path {
    fill: var(--amber);
  }

  .refused {
    fill: none;
    stroke: #c9170c;
    stroke-width: 4;
  }

  @keyframes beckon {
    50% {
      scale: 1.2;
    }
  }
</style>
