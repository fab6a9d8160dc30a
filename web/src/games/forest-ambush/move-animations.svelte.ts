import { untrack } from 'svelte';
import type { LastAction } from '../../api/types';
import { playSound } from '../../audio/output.svelte';
import { readMove, readPiece, type Effects, type Move } from './model';
import { SOUNDS } from './sounds';

/** How long a move's animations take, to the last floating point. */
const ANIMATION_MS = 1_700;
const BOMB = 10;

export interface MoveAnimation extends Move {
  seq: number;
  kind: 'flip' | 'step' | 'capture' | 'explosion';
  removed: Effects['removed'];
  /** A dragged piece is at its destination already, and needs no journey. */
  dragged: boolean;
}

function kindOf({ from }: Move, { removed }: Effects): MoveAnimation['kind'] {
  if (!from) return 'flip';
  if (removed.length === 0) return 'step';
  return removed.some(({ piece }) => readPiece(piece)?.rank === BOMB) ? 'explosion' : 'capture';
}

/** The moves being animated. They overlap, so the board never lags behind the match. */
export class MoveAnimations {
  playing: MoveAnimation[] = $state.raw([]);
  /** The action that the player last made by dragging. */
  draggedAction: string | null = null;

  constructor(position: () => { seq: number; last: LastAction<Effects> | null }) {
    let before = untrack(position);
    $effect.pre(() => {
      const { seq, last } = position();
      // A resignation raises `seq` too, but leaves `last` as it was.
      const isNew = last && (last.action !== before.last?.action || last.seat !== before.last.seat);
      const skippedAhead = seq > before.seq + 1;
      if (last && seq > before.seq && (isNew || skippedAhead)) untrack(() => this.#play(seq, last));
      before = { seq, last };
    });
  }

  /** The animation, if any, that brought what now stands on `point`. */
  endingAt(point: string): MoveAnimation | undefined {
    return this.playing.filter(({ to }) => to === point).at(-1);
  }

  #play(seq: number, { action, effects }: LastAction<Effects>): void {
    const move = readMove(action);
    if (!move.to) return;
    const dragged = action === this.draggedAction;
    this.draggedAction = null;
    const animation = {
      ...move,
      seq,
      kind: kindOf(move, effects),
      removed: effects.removed,
      dragged,
    };
    this.playing = [...this.playing, animation];
    playSound(SOUNDS[animation.kind]);
    setTimeout(
      () => (this.playing = this.playing.filter((other) => other !== animation)),
      ANIMATION_MS,
    );
  }
}
