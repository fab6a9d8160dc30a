<!-- A finger aims and then confirms; a click or a key places at once. The server judges. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TimedValue } from '../../app/async-state.svelte';
  import { playSound } from '../../audio/output.svelte';
  import { SOUNDS as TABLE_SOUNDS } from '../../audio/sounds';
  import type { BoardProps, DraftProps } from '../../match/game';
  import { preventFling } from '../../ui/fling';
  import { ICONS } from '../../ui/icons';
  import AimMarker from './AimMarker.svelte';
  import { CELL, centreOf, MARGIN, readPoint, SIZE, type Position } from './geometry';
  import GhostStone from './GhostStone.svelte';
  import GridLines from './GridLines.svelte';
  import { colourOf, stonesOf, type Effects, type View } from './model';
  import { moveNumbers } from './move-numbers';
  import PointButtons from './PointButtons.svelte';
  import { SOUNDS } from './sounds';
  import Stones from './Stones.svelte';
  import { actionCount } from './swap2';
  import { TouchGesture } from './touch-gesture';
  import './wood.css';

  /** The board's side, in cells. */
  const SIDE = SIZE - 1 + 2 * MARGIN;
  const VIEW_BOX = [-MARGIN, -MARGIN, SIDE, SIDE].map((cells) => cells * CELL).join(' ');
  const REFUSED_MS = 700;

  type Touch = PointerEvent & { currentTarget: Element };

  let {
    view,
    legal,
    last,
    you,
    pending,
    guide,
    draft,
    setDraft,
    act,
  }: BoardProps<View, Effects> & DraftProps = $props();

  const refused = new TimedValue<string>();
  let gesture: TouchGesture | null = $state.raw(null);
  let hovered: string | null = $state(null);
  let landing: string | undefined = $state();
  /** A touch ends in a click too, which must not place a stone as a mouse's does. */
  let pressedByMouse = true;

  const canPlay = $derived(legal.length > 0 && view.step !== 'choose' && !pending);
  const aimed = $derived(canPlay ? readPoint(draft) : null);
  const sent = $derived(readPoint(pending ?? ''));
  const advised = $derived(readPoint(guide ?? ''));
  const colour = $derived(colourOf(view.moves.length));

  let before = untrack(() => view);
  $effect.pre(() => {
    const [{ moves }, earlier] = [view, before];
    before = view;
    if (actionCount(view) === actionCount(earlier)) return;
    const isStone = moves.length > earlier.moves.length;
    landing = isStone ? moves.at(-1) : undefined;
    // A club's live boards have no last action, as a dozen at once must not sound.
    if (!last && you === null) return;
    if (actionCount(view) < actionCount(earlier)) playSound(SOUNDS.undo);
    else playSound(isStone ? SOUNDS[colourOf(moves.length - 1)] : TABLE_SOUNDS.chosen);
  });

  async function place(point: string): Promise<void> {
    if (pending || view.line) return;
    setDraft('');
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
    gesture = pressedByMouse || !event.isPrimary ? null : new TouchGesture(locate(event), aimed);
    follow(event);
  }

  function follow(event: Touch): void {
    gesture?.moveTo(locate(event));
    if (gesture && canPlay && gesture.point !== aimed) setDraft(gesture.point ?? '');
  }

  function lift(): void {
    const { point, confirms } = gesture ?? {};
    gesture = null;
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
  onpointercancel={() => (gesture = null)}
  oncontextmenu={(event) => gesture && event.preventDefault()}
  {@attach preventFling(() => Boolean(gesture?.isDrag))}
>
  <svg viewBox={VIEW_BOX} aria-hidden="true">
    <GridLines marked={aimed ?? hovered} guided={aimed !== null} />
    <Stones
      stones={stonesOf(view)}
      forbidden={view.forbidden}
      line={view.line}
      last={view.moves.at(-1)}
      {landing}
      numbered={moveNumbers.isOn}
    />
    {#if advised}
      {const { x, y } = $derived(centreOf(advised))}
      <g class="guide" transform="translate({x} {y})">
        <circle r="19" />
        <path d={ICONS.star} transform="scale(1.45) translate(-12 -12.3)" />
      </g>
    {/if}
    {#if sent && legal.includes(sent)}
      <GhostStone point={sent} {colour} opacity={0.85} />
    {:else if canPlay && hovered && hovered !== aimed && legal.includes(hovered)}
      <GhostStone point={hovered} {colour} opacity={0.5} />
    {/if}
    {#if aimed}
      {#if legal.includes(aimed)}<GhostStone point={aimed} {colour} opacity={0.65} />{/if}
      <AimMarker point={aimed} isOpen={legal.includes(aimed)} named={gesture !== null} />
    {:else if refused.value}
      {const { x, y } = $derived(centreOf(refused.value))}
      <circle class="refused" cx={x} cy={y} r="23" />
    {/if}
  </svg>
  <PointButtons
    {view}
    {aimed}
    onpick={(point, byKey) => (byKey || pressedByMouse) && place(point)}
    onhover={(point) => (hovered = point)}
    onescape={() => setDraft('')}
  />
</div>

<style>
  .board {
    position: relative;
    width: calc(100 * var(--cqmin));
    height: calc(100 * var(--cqmin));
    border-radius: calc(7 * var(--cqmin));
    box-shadow:
      inset 0 0 0 calc(0.45 * var(--cqmin)) #a8692f,
      0 calc(1.2 * var(--cqmin)) 0 #70411b;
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
      transform: scale(1.2);
    }
  }
</style>
