/** The server's cards, and the player's share of them. A match needs only their names and art. */

import { api } from '../../api/client';
import { bodyOf } from '../../api/error';
import { everyPage } from '../../api/pages';
import { anonymousApi, session } from '../../api/session.svelte';
import { loadEngine } from '../../engine';
import { languageTag } from '../../i18n/index.svelte';
import { keepCards } from '../../local/kept-cards';
import { serverOrDevice } from '../../local/promptly';
import { nameFromId, type CatalogueCard, type OwnedCard } from './model';

let known: CatalogueCard[] = $state.raw([]);
/** The last save of the deck. It never fails, so that others can wait for it. */
let saving: Promise<unknown> = Promise.resolve();

function catalogueOnServer(): Promise<CatalogueCard[]> {
  return everyPage((query) => bodyOf(anonymousApi.GET('/api/v1/cards', { params: { query } })));
}

export async function loadCatalogue(): Promise<CatalogueCard[]> {
  if (known.length === 0) known = await serverOrDevice(catalogueOnServer(), catalogueOnDevice);
  return known;
}

async function catalogueOnDevice(): Promise<CatalogueCard[]> {
  return (await loadEngine()).call('cards', {}) as CatalogueCard[];
}

/** Someone who has not signed in yet is shown what they would begin with. */
export async function loadCollection(): Promise<OwnedCard[]> {
  const starters = (await loadCatalogue()).filter(({ starter }) => starter);
  const { userId } = session;
  if (!userId) return starters.map((card) => ({ ...card, copies: 1, staked: 0 }));
  const owned = await everyPage((query) =>
    bodyOf(api.GET('/api/v1/me/cards', { params: { query } })),
  );
  keepCards(userId, { owned: owned.flatMap(({ id, copies }) => Array<string>(copies).fill(id)) });
  return owned;
}

export async function loadDeck(): Promise<string[]> {
  await saving;
  const { userId } = session;
  if (!userId) return [];
  const { cards } = await bodyOf(api.GET('/api/v1/me/deck'));
  keepCards(userId, { deck: cards });
  return cards;
}

/** Loading them is what leaves a copy on the device. */
export async function keepCardsForOffline(): Promise<void> {
  await Promise.all([loadDeck(), loadCollection()]);
}

/** Saves go one after another, so that the last deck is the one that stays. */
export async function saveDeck(cards: string[]): Promise<void> {
  const { userId } = session;
  const save = saving.then(() => bodyOf(api.PUT('/api/v1/me/deck', { body: { cards } })));
  saving = save.catch(() => undefined);
  await save;
  if (userId) keepCards(userId, { deck: cards });
}

export function findCard(id: string): CatalogueCard | undefined {
  return known.find((card) => card.id === id);
}

export function nameLanguage(): keyof CatalogueCard['name'] {
  return languageTag() === 'en' ? 'en' : 'zh';
}

export function cardName(id: string): string {
  return findCard(id)?.name[nameLanguage()] ?? nameFromId(id);
}
