/** Counting and sorting cards. Which sets may be played is for the server to say. */

import type { Card, View } from './model';

export const RANKS = [...'3456789TJQKA2BR'];

/** With fewer ranks than this, a swipe is taken as it is; see `withoutSpares`. */
const CHAIN_RANKS = 5;

export const rankOf = (card: Card): string => card.charAt(0);
export const isJoker = (card: Card): boolean => card === 'B' || card === 'R';

/** A rank as it is printed on a card. */
export const faceOf = (rank: string): string => (rank === 'T' ? '10' : rank);

const rankIndex = (card: Card): number => RANKS.indexOf(rankOf(card));

function countOf(cards: readonly Card[], rank: string): number {
  return cards.filter((card) => rankOf(card) === rank).length;
}

/** The cards' ranks in ascending order, as `legal` names a play. */
export function ranksOf(cards: readonly Card[]): string {
  return [...cards]
    .sort((a, b) => rankIndex(a) - rankIndex(b))
    .map(rankOf)
    .join('');
}

/** Cards out of `hand` that have `ranks`, or null if it lacks any. */
export function cardsFor(ranks: string, hand: readonly Card[]): Card[] | null {
  const left = [...hand];
  const chosen: Card[] = [];
  for (const rank of ranks) {
    const index = left.findIndex((card) => rankOf(card) === rank);
    if (index < 0) return null;
    chosen.push(...left.splice(index, 1));
  }
  return chosen;
}

/** A play as it is laid on the table: its body before its kickers, and high before low. */
export function sortForDisplay(cards: readonly Card[]): Card[] {
  const groupSize = (card: Card): number => countOf(cards, rankOf(card));
  return [...cards].sort((a, b) => groupSize(b) - groupSize(a) || rankIndex(b) - rankIndex(a));
}

/**
 * A swipe along 3 4 4 5 6 7 means the straight. This gives the longest of `plays` that has every
 * rank of `cards` and no other card, or `cards` themselves if there is none.
 */
export function withoutSpares(cards: readonly Card[], plays: readonly string[]): readonly Card[] {
  const rankCount = new Set(cards.map(rankOf)).size;
  if (rankCount < CHAIN_RANKS) return cards;
  const fitting = plays
    .filter((play) => new Set(play).size === rankCount)
    .map((play) => cardsFor(play, cards) ?? [])
    .filter((play) => play.length > 0);
  return fitting.sort((a, b) => b.length - a.length)[0] ?? cards;
}

/** How many of each rank are neither in this hand nor played. The kitty plays no part. */
export function unseenCounts({
  hand,
  history,
}: Pick<View, 'hand' | 'history'>): Map<string, number> {
  const seen = [...(hand ?? []), ...history.flatMap(({ cards }) => cards ?? [])];
  return new Map(RANKS.map((rank) => [rank, (isJoker(rank) ? 1 : 4) - countOf(seen, rank)]));
}

/** The table's draft holds the raised cards. Those that have left the hand no longer count. */
export function raisedIn(draft: string, hand: readonly Card[] | null): Card[] {
  const raised = draft.split(' ');
  return (hand ?? []).filter((card) => raised.includes(card));
}

export const draftOf = (cards: readonly Card[]): string => cards.join(' ');
