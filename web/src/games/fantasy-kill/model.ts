/** The shapes of the game's views, effects and actions, as the server sends and reads them. */

/** In the order in which each feeds the next. */
export const ELEMENTS = ['wood', 'fire', 'earth', 'metal', 'water'] as const;
export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export const TIERS = [1, 2, 3, 4, 5] as const;
export const DECK_SIZE = 5;
export const HIGHEST_EDGE = 10;
export const LAST_ROUND = 5;

export type Element = (typeof ELEMENTS)[number];
export type Edge = (typeof EDGES)[number];
export type CaptureRule = 'same' | 'plus' | 'basic' | 'wall' | 'chain';

export interface Card extends Record<Edge, number> {
  id: string;
  element: Element | null;
}

export interface Art {
  figure: string;
  ornament: string;
}

/** A card as the catalogue has it. */
export interface CatalogueCard extends Card {
  name: { en: string; zh: string };
  tier: number;
  starter: boolean;
  art: Art;
}

export interface OwnedCard extends CatalogueCard {
  copies: number;
  staked: number;
}

export interface PlacedCard {
  owner: number;
  card: Card;
}

export type Walls = Record<Edge, { value: number; owner: number | null }>;

export interface View {
  board: Partial<Record<string, PlacedCard>>;
  cells: Partial<Record<string, Element>>;
  bonuses: Partial<Record<string, number>>;
  walls: Walls | null;
  /** Null stands for a card that this viewer may not see. */
  hands: (Card | null)[][];
  round: number;
  /** The loser's five. They stay after the pick. */
  prizes: Card[] | null;
  /** The cards that each seat has won, once a match with trades is settled. */
  won: Card[][] | null;
  scores: number[];
}

/** It takes either a `cell` or a `wall`. */
export interface Capture {
  rule: CaptureRule;
  from: string;
  cell?: string;
  wall?: Edge;
}

export interface Placement {
  cell: string;
  card: Card;
  /** The placed card's edges that made Same, and Plus. */
  same: Edge[];
  plus: Edge[];
  captures: Capture[];
  /** It filled the grid in a draw, and the view already shows the next round. */
  sudden_death: boolean;
}

export type Effects = Placement | { prize: Card };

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
