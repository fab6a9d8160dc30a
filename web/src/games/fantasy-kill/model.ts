/** The shapes of the game's views, effects and actions, as the server sends and reads them. */

import type { Schemas } from '../../api/types';

/** In the order in which each feeds the next. */
export const ELEMENTS = ['wood', 'fire', 'earth', 'metal', 'water'] as const;
export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export const TIERS = [1, 2, 3, 4, 5] as const;
export const DECK_SIZE = 5;
export const HIGHEST_EDGE = 10;
export const LAST_ROUND = 5;

export type Element = Schemas['Element'];
export type Edge = Schemas['FantasyKillSide'];
export type Card = Schemas['DealtCard'];
export type Art = Schemas['CardArt'];
export type CatalogueCard = Schemas['Card'];
export type OwnedCard = Schemas['OwnedCard'];
export type PlacedCard = Schemas['FantasyKillPlacedCard'];
export type Walls = Record<Edge, Schemas['FantasyKillWall']>;
/** The API does not say that a grid with walls has all four, and the board needs no `played`. */
export type View = Omit<Schemas['FantasyKillView'], 'walls' | 'played'> & { walls: Walls | null };
export type CaptureRule = Schemas['FantasyKillCaptureRule'];
export type Capture = Schemas['FantasyKillCapture'];
export type Placement = Schemas['FantasyKillPlacementEffects'];
export type Effects = Placement | Schemas['FantasyKillPickEffects'];

export const placeAction = (index: number, cell: string): string => `place:${index}:${cell}`;
export const takeAction = (index: number): string => `take:${index}`;

/** Also reads a draft, which is a placement that still lacks its cell. */
export function readAction(action: string | null | undefined): { index?: number; cell?: string } {
  const [, index, cell] = /^(?:place|take):(\d)(?::(\w+)?)?$/.exec(action ?? '') ?? [];
  return index === undefined ? {} : { index: Number(index), cell };
}

export function isPicking({ prizes, won }: View): boolean {
  return Boolean(prizes) && !won;
}

export function edgeText(value: number): string {
  return value === HIGHEST_EDGE ? 'A' : String(value);
}

/** For a card that the catalogue no longer has. */
export function nameFromId(id: string): string {
  return id.replace(/[-_]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
