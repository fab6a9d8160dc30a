<!-- Draws the view and turns taps, drags and keys into actions. The server judges them. -->
<script lang="ts">
  import { TimedValue } from '../../app/async-state.svelte';
  import { playSound } from '../../audio/output.svelte';
  import { SOUNDS } from '../../audio/sounds';
  import type { BoardProps } from '../../match/game';
  import DragListener from '../../ui/DragListener.svelte';
  import { preventFling } from '../../ui/fling';
  import BoardBackground from './BoardBackground.svelte';
  import { explain } from './descriptions';
  import DuskBanner from './DuskBanner.svelte';
  import { areConnected } from './geometry';
  import {
    COLOURS,
    flipAction,
    HIDDEN,
    moveAction,
    PASS,
    pieceAt,
    readMove,
    type Effects,
    type View,
  } from './model';
  import { MoveAnimations } from './move-animations.svelte';
  import MoveParticles from './MoveParticles.svelte';
  import { PieceDrag } from './piece-drag';
  import Pieces from './Pieces.svelte';
  import PointButtons from './PointButtons.svelte';
  import { selection } from './selection.svelte';
  import { words } from './words';

  const SHAKE_MS = 450;

  let { view, legal, last, seq, you, pending, act, showNotice, guide }: BoardProps<View, Effects> =
    $props();

  const animations = new MoveAnimations(() => ({ seq, last }));
  const shaken = new TimedValue<string>();
  /** Kept with its piece, so that the choice lapses if that piece is captured. */
  let choice: { point: string; piece: string | undefined } | null = $state(null);

  /** A revealed view names the piece under a bush, which must still be flipped. */
  const isCovered = (point: string): boolean =>
    view.board[point] === HIDDEN || Boolean(view.face_down?.includes(point));
  const isOwn = (point: string): boolean =>
    you !== null && !isCovered(point) && pieceAt(view, point)?.colour === COLOURS[you];

  const selected = $derived.by(() => {
    const stillThere = choice && view.board[choice.point] === choice.piece;
    return choice && stillThere && isOwn(choice.point) ? choice.point : null;
  });
  const targets = $derived(
    legal.map(readMove).flatMap(({ from, to }) => (to && from && from === selected ? [to] : [])),
  );

  const drag = new PieceDrag({
    canLift: (point) => isOwn(point) && !pending,
    lift: select,
    drop(from, to) {
      animations.draggedAction = moveAction(from, to);
      return attempt(moveAction(from, to));
    },
  });

  $effect(() => {
    selection.piece = pieceAt(view, selected);
    return () => (selection.piece = null);
  });

  function select(point: string): void {
    choice = { point, piece: view.board[point] };
    playSound(SOUNDS.tap);
  }

  async function attempt(action: string): Promise<void> {
    const { from, to } = readMove(action);
    choice = null;
    if (await act(action)) return;
    animations.draggedAction = null;
    shaken.show(from ?? to ?? '', SHAKE_MS);
  }

  function tap(point: string): void {
    if (pending) return;
    const isBush = isCovered(point);
    if (point === selected) choice = null;
    else if (isOwn(point)) select(point);
    // A bush next to the chosen piece is taken as an attack, since a flip cannot be taken back.
    else if (selected && (!isBush || areConnected(selected, point)))
      void attempt(moveAction(selected, point));
    else if (isBush) void attempt(flipAction(point));
    else if (view.board[point] && legal.length > 0) {
      showNotice(explain('not_yours', moveAction(point, point), view) ?? '');
      shaken.show(point, SHAKE_MS);
    }
  }
</script>

<DragListener {drag} />

<div class={['board', { dusk: view.dusk }]}>
  <div class="field" {@attach preventFling(() => drag.carried !== null)}>
    <BoardBackground last={readMove(last?.action)} dusk={Boolean(view.dusk)} />
    <Pieces {view} {animations} {selected} carried={drag.piece} shaken={shaken.value} />
    {#each animations.playing as animation (animation.seq)}<MoveParticles {animation} />{/each}
    <PointButtons
      {view}
      {selected}
      {targets}
      {isOwn}
      last={readMove(last?.action)}
      pending={readMove(pending)}
      guide={readMove(guide)}
      onpress={(event) => drag.pressBoard(event)}
      ontap={(point, byKey) => (byKey || !drag.justEnded) && tap(point)}
      onescape={() => (choice = null)}
    />
  </div>
  <DuskBanner fallen={Boolean(view.dusk)} />
  {#if legal.includes(PASS)}
    <div class="pass">
      <button class="button sunny big" onclick={() => act(PASS)}>{words.board.pass}</button>
    </div>
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: calc(100 * var(--cqmin));
    height: calc(100 * var(--cqmin));
    border: calc(1.6 * var(--cqmin)) solid #a8692f;
    border-radius: calc(7 * var(--cqmin));
    background: radial-gradient(#ffffff38, transparent 75%) #a5d46f;
    box-shadow:
      inset 0 0 0 calc(0.6 * var(--cqmin)) #4d7f2e55,
      0 calc(1.2 * var(--cqmin)) 0 #70411b;
    transition: background-color 1.6s;
    isolation: isolate;
  }

  :global([data-theme='dark']) .board {
    background-color: #74ab62;
  }

  .board.board.dusk {
    background-color: #7d6aa8;
  }

  .field {
    position: absolute;
    inset: var(--cqmin);
  }

  /* Not on the button itself, whose pressed style would replace the transform. */
  .pass {
    position: absolute;
    z-index: 4;
    top: 50%;
    left: 50%;
    transform: translate(-50%, -50%);
    white-space: nowrap;
  }
</style>
