/** The shapes that the server sends, and how to read its notation. There are no rules here. */

import type { LastAction, Schemas } from '../../api/types';

export type View = Schemas['ForestAmbushView'];
export type Effects = Schemas['ForestAmbushEffects'];

interface Lesson {
  id: string;
  view: View;
  legal: string[];
  /** What the learner should try. It may be illegal: then the refusal is the lesson. */
  action: string;
  refusals: Partial<Record<string, string>>;
  after: { view: View; last: LastAction<Effects> } | null;
}

/** The shape of `tutorial.json`. */
export interface TutorialData {
  attacks: { attacker: Rank; victim: Rank; both_go: boolean }[];
  points: Record<Rank, number>;
  steps: Lesson[];
}

export const HIDDEN = 'hidden';
export const PASS = 'pass';
export const COLOURS = ['red', 'black'] as const;
export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

export type Colour = (typeof COLOURS)[number];
export type Rank = (typeof RANKS)[number];

export interface Piece {
  colour: Colour;
  rank: Rank;
}

/** A flip has no `from`, and a pass has neither point. */
export interface Move {
  from?: string;
  to?: string;
}

export function readPiece(name: string | null | undefined): Piece | null {
  if (!name || name === HIDDEN) return null;
  const [colour, rank] = name.split(':');
  return { colour: colour as Colour, rank: Number(rank) as Rank };
}

export function readMove(action: string | null | undefined): Move {
  if (!action || action === PASS) return {};
  if (action.startsWith('flip:')) return { to: action.slice('flip:'.length) };
  const [from, to] = action.split('-');
  return { from, to };
}

export function pieceAt(view: View, point: string | null | undefined): Piece | null {
  return point ? readPiece(view.board[point]) : null;
}

export const flipAction = (point: string): string => `flip:${point}`;
export const moveAction = (from: string, to: string): string => `${from}-${to}`;
