/** Where a study stands: at a frame of the game, or some moves of the player's own beyond it. */

import type { StudyStart } from '../engine/calls';

export interface StudyPath {
  /** The game's frame. */
  at: number;
  moves: string[];
  /** The player's moves that were taken back, the next one first. */
  undone: string[];
}

type Entries = StudyStart['entries'];

/** The entries that changed the board. A resignation makes a frame too, but is played past. */
export function changesIn(entries: Entries): Entries {
  return entries.filter(({ kind, action }) => action || kind === 'undo');
}

/** The game's position at frame `at`. The address may ask for any number. */
export function onGame(changes: Entries, at: number): StudyPath {
  const reached = changes.filter(({ seq }) => seq <= at);
  return { at: reached[reached.length - 1]?.seq ?? 0, moves: [], undone: [] };
}

export function nextChange(changes: Entries, { at }: StudyPath): Entries[number] | undefined {
  return changes.find(({ seq }) => seq > at);
}

/** Playing the move that lies ahead anyway keeps what follows it. */
export function afterMove(changes: Entries, path: StudyPath, action: string): StudyPath {
  const next = path.moves.length === 0 ? nextChange(changes, path) : undefined;
  if (next?.kind === 'action' && next.action === action) return onGame(changes, next.seq);
  const undone = path.undone[0] === action ? path.undone.slice(1) : [];
  return { at: path.at, moves: [...path.moves, action], undone };
}

export function back(changes: Entries, { at, moves, undone }: StudyPath): StudyPath | null {
  if (moves.length === 0) return at > 0 ? onGame(changes, at - 1) : null;
  // Back on the game's own line, Forward follows the game again.
  const kept = moves.length > 1 ? [...moves.slice(-1), ...undone] : [];
  return { at, moves: moves.slice(0, -1), undone: kept };
}

export function forward(changes: Entries, path: StudyPath): StudyPath | null {
  const [redone] = path.undone;
  if (redone) return afterMove(changes, path, redone);
  const next = path.moves.length === 0 ? nextChange(changes, path) : undefined;
  return next ? onGame(changes, next.seq) : null;
}
