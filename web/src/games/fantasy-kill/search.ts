/** Finding and ordering cards, for the album and the deck builder. */

import { EDGES, ELEMENTS, HIGHEST_EDGE } from './model';
import type { CatalogueCard, Edge, Element } from './model';

export const ORDERS = ['album', 'strength', 'tier', 'element', 'name'] as const;

export type Order = (typeof ORDERS)[number];

export interface Search {
  text: string;
  element: Element | 'none' | 'any';
  /** 0 stands for any. */
  tier: number;
  /** The edge that must lie between `from` and `to`, which may come in either order. */
  edge: Edge | 'any';
  from: number;
  to: number;
  order: Order;
}

export function everyCard(order: Order): Search {
  return { text: '', element: 'any', tier: 0, edge: 'any', from: 1, to: HIGHEST_EDGE, order };
}

/** Names are put in the order of `language`. Cards that are level keep the order that they had. */
export function findCards<Item extends CatalogueCard>(
  cards: readonly Item[],
  search: Search,
  language: 'en' | 'zh',
): Item[] {
  const comparisons: Record<Order, (a: Item, b: Item) => number> = {
    album: () => 0,
    strength: (a, b) => strengthOf(b) - strengthOf(a),
    tier: (a, b) => b.tier - a.tier,
    element: (a, b) => elementRank(a) - elementRank(b),
    name: (a, b) => a.name[language].localeCompare(b.name[language], language),
  };
  return cards.filter((card) => fits(card, search)).sort(comparisons[search.order]);
}

function fits(card: CatalogueCard, { text, element, tier, edge, from, to }: Search): boolean {
  const names = [card.name.en, card.name.zh].map((name) => wordsIn(name).join(''));
  const isInRange = (side: Edge): boolean =>
    card[side] >= Math.min(from, to) && card[side] <= Math.max(from, to);
  return (
    wordsIn(text).every((word) => names.some((name) => name.includes(word))) &&
    (element === 'any' || element === (card.element ?? 'none')) &&
    (tier === 0 || tier === card.tier) &&
    (edge === 'any' ? EDGES.some(isInRange) : isInRange(edge))
  );
}

/** Case, full-width forms, spaces and punctuation make no difference. */
function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function strengthOf(card: CatalogueCard): number {
  return EDGES.reduce((sum, edge) => sum + card[edge], 0);
}

function elementRank({ element }: CatalogueCard): number {
  return element ? ELEMENTS.indexOf(element) : ELEMENTS.length;
}
