/** The server's cards, and the player's share of them. A match needs only their names and art. */

import { api } from '../../api/client';
import { bodyOf } from '../../api/error';
import { everyPage } from '../../api/pages';
import { anonymousApi, session } from '../../api/session.svelte';
import { languageTag } from '../../i18n/index.svelte';
import { nameFromId, type CatalogueCard, type OwnedCard } from './model';

let known: CatalogueCard[] = $state.raw([]);
/** The last save of the deck. It never fails, so that others can wait for it. */
let saving: Promise<unknown> = Promise.resolve();

export function searchCards(filters: Record<string, string>): Promise<CatalogueCard[]> {
  return everyPage((paging) =>
    bodyOf(anonymousApi.GET('/api/v1/cards', { params: { query: { ...filters, ...paging } } })),
  ) as Promise<CatalogueCard[]>;
}

export async function loadCatalogue(): Promise<CatalogueCard[]> {
  if (known.length === 0) known = await searchCards({});
  return known;
}

/** Someone who has not signed in yet is shown what they would begin with. */
export async function loadCollection(): Promise<OwnedCard[]> {
  const starters = (await loadCatalogue()).filter(({ starter }) => starter);
  if (!session.user) return starters.map((card) => ({ ...card, copies: 1, staked: 0 }));
  const owned = everyPage((query) => bodyOf(api.GET('/api/v1/me/cards', { params: { query } })));
  return owned as Promise<OwnedCard[]>;
}

export async function loadDeck(): Promise<string[]> {
  await saving;
  return session.user ? (await bodyOf(api.GET('/api/v1/me/deck'))).cards : [];
}

/** Saves go one after another, so that the last deck is the one that stays. */
export async function saveDeck(cards: string[]): Promise<void> {
  const save = saving.then(() => bodyOf(api.PUT('/api/v1/me/deck', { body: { cards } })));
  saving = save.catch(() => undefined);
  await save;
}

export function findCard(id: string): CatalogueCard | undefined {
  return known.find((card) => card.id === id);
}

export function cardName(id: string): string {
  return findCard(id)?.name[languageTag() === 'en' ? 'en' : 'zh'] ?? nameFromId(id);
}
