import type { Card, OwnedCard } from './model';

/**
 * The ids of the cards that a match added to an album. `collection` already has them, so a card is
 * new if the match accounts for every copy.
 */
export function newAmong(
  won: readonly Card[],
  lost: readonly Card[],
  collection: readonly Pick<OwnedCard, 'id' | 'copies'>[],
): string[] {
  const count = (cards: readonly Card[], id: string): number =>
    cards.filter((card) => card.id === id).length;
  return collection
    .filter(({ id, copies }) => copies === count(won, id) && count(lost, id) === 0)
    .map(({ id }) => id);
}
