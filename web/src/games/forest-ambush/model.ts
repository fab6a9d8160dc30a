/** The shapes that the server sends, and how to read its notation. There are no rules here. */

import type { LastAction } from '../../api/types';

export interface View {
  /** A piece such as `red:3`, or `hidden`, by point. Empty points are absent. */
  board: Partial<Record<string, string>>;
  captured: string[];
  quiet: number;
  scores: number[];
  dusk?: boolean;
  /** In a revealed replay: the points whose pieces are shown, although still under a bush. */
  face_down?: string[];
}

export interface Effects {
  revealed: string | null;
  removed: { point: string; piece: string; points: number }[];
  dusk_fell: boolean;
}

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
