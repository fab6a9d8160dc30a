/** The server's cards, and the player's share of them. A match needs only their names and art. */

import { api } from '../../api/client';
import { bodyOf } from '../../api/error';
import { anonymousApi, session } from '../../api/session.svelte';
import { languageTag } from '../../i18n/index.svelte';
import { nameFromId, type CatalogueCard, type OwnedCard } from './model';

type Paging = { limit: number; cursor?: string };
type Page = { items: unknown[]; next?: string | null };

const PAGE_SIZE = 200;

let known: CatalogueCard[] = $state.raw([]);

async function everyPage<Item>(fetchPage: (paging: Paging) => Promise<Page>): Promise<Item[]> {
  const items: unknown[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ limit: PAGE_SIZE, cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items as Item[];
}

export function searchCards(filters: Record<string, string>): Promise<CatalogueCard[]> {
  return everyPage((paging) =>
    bodyOf(anonymousApi.GET('/api/v1/cards', { params: { query: { ...filters, ...paging } } })),
  );
}

export async function loadCatalogue(): Promise<CatalogueCard[]> {
  if (known.length === 0) known = await searchCards({});
  return known;
}

/** Someone who has not signed in yet is shown what they would begin with. */
export async function loadCollection(): Promise<OwnedCard[]> {
  const starters = (await loadCatalogue()).filter(({ starter }) => starter);
  if (!session.user) return starters.map((card) => ({ ...card, copies: 1, staked: 0 }));
  return everyPage((query) => bodyOf(api.GET('/api/v1/me/cards', { params: { query } })));
}

export async function loadDeck(): Promise<string[]> {
  return session.user ? (await bodyOf(api.GET('/api/v1/me/deck'))).cards : [];
}

export async function saveDeck(cards: string[]): Promise<void> {
  await bodyOf(api.PUT('/api/v1/me/deck', { body: { cards } }));
}

export function findCard(id: string): CatalogueCard | undefined {
  return known.find((card) => card.id === id);
}

export function cardName(id: string): string {
  return findCard(id)?.name[languageTag() === 'en' ? 'en' : 'zh'] ?? nameFromId(id);
}
