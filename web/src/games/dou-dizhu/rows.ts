import { rankOf } from './cards';
import type { Card } from './model';

/** The most cards in a row on an upright phone that leave each a fingertip's width. */
export const NARROW_ROW = 11;

/**
 * A hand from high to low, in one row or, if it is longer than `longest`, in two. They part between
 * two ranks where they can, so that a pair or a trio stays together.
 */
export function rowsOf(hand: readonly Card[], longest: number): Card[][] {
  const cards = [...hand].reverse();
  if (cards.length <= longest) return [cards];
  const middle = Math.floor(cards.length / 2);
  const ranks = cards.map(rankOf);
  const cuts = [...cards.keys()]
    .filter((cut) => Math.max(cut, cards.length - cut) <= longest && ranks[cut] !== ranks[cut - 1])
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const cut = cuts[0] ?? middle;
  return [cards.slice(0, cut), cards.slice(cut)];
}

/** The cards of `row` from the one at `start` to the one under `x`, given each card's left edge. */
export function sweptCards(
  row: readonly Card[],
  edges: readonly number[],
  start: number,
  x: number,
): Card[] {
  const end = Math.max(edges.map((edge) => edge <= x).lastIndexOf(true), 0);
  return row.slice(Math.min(start, end), Math.max(start, end) + 1);
}
