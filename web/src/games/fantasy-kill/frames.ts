/** Cuts the change between two views into the pictures that show it, one capture at a time. */

import { CELLS } from './grid';
import { readAction, type Capture, type Effects, type Placement, type View } from './model';
import { bonusOn, type Rules } from './rules';

export type Frame = { view: View } & (
  | { kind: 'landing'; placement: Placement }
  | { kind: 'capture'; placement: Placement; capture: Capture }
  | { kind: 'draw' }
);

interface Move {
  seat: number;
  action: string;
  effects: Effects;
}

export function framesBetween(before: View, after: View, last: Move | null, rules: Rules): Frame[] {
  const isNewRound = after.round > before.round;
  if (!last || !('cell' in last.effects)) return [];
  const placement = last.effects;

  if (placement.sudden_death) {
    if (!isNewRound) return [];
    const sawEighth = after.round === before.round + 1 && filled(before) === CELLS.length - 1;
    const frames = sawEighth
      ? placementFrames(withCard(before, last, placement, rules), last.seat, placement)
      : [];
    return [...frames, { kind: 'draw', view: frames.at(-1)?.view ?? after }];
  }
  // A resignation raises `seq`, and leaves `last` as it was.
  if (!isNewRound && before.board[placement.cell]) return [];
  const frames = placementFrames(
    withoutCaptures(after, before, last.seat, placement),
    last.seat,
    placement,
  );
  return isNewRound ? [{ kind: 'draw', view: before }, ...frames] : frames;
}

function filled({ board }: View): number {
  return Object.keys(board).length;
}

function placementFrames(landed: View, seat: number, placement: Placement): Frame[] {
  let view = rescored({ ...landed, prizes: null, won: null });
  const frames: Frame[] = [{ kind: 'landing', view, placement }];
  for (const capture of placement.captures) {
    view = rescored(withOwner(view, capture, seat));
    frames.push({ kind: 'capture', view, placement, capture });
  }
  return frames;
}

/** Works back from the newer view, which is right even when positions were skipped. */
function withoutCaptures(after: View, before: View, seat: number, { captures }: Placement): View {
  return captures.reduce((view, capture) => {
    const wasFree = capture.wall && before.walls?.[capture.wall].owner === null;
    return withOwner(view, capture, wasFree ? null : 1 - seat);
  }, after);
}

/** Works forward, for the full grid of a drawn round, which no view ever shows. */
function withCard(before: View, move: Move, { cell, card }: Placement, rules: Rules): View {
  const element = before.cells[cell];
  const { index } = readAction(move.action);
  return {
    ...before,
    board: { ...before.board, [cell]: { owner: move.seat, card } },
    bonuses: {
      ...before.bonuses,
      ...(element && { [cell]: bonusOn(element, card.element, rules) }),
    },
    hands: before.hands.map((hand, seat) =>
      hand.filter((_, at) => seat !== move.seat || at !== index),
    ),
  };
}

function withOwner(view: View, { cell, wall }: Capture, owner: number | null): View {
  if (wall && view.walls) {
    return { ...view, walls: { ...view.walls, [wall]: { ...view.walls[wall], owner } } };
  }
  const placed = cell && view.board[cell];
  if (!placed || owner === null) return view;
  return { ...view, board: { ...view.board, [cell]: { ...placed, owner } } };
}

function rescored(view: View): View {
  const held = [...Object.values(view.board), ...Object.values(view.walls ?? {})];
  const scores = view.hands.map(
    (hand, seat) => hand.length + held.filter((thing) => thing?.owner === seat).length,
  );
  return { ...view, scores };
}
