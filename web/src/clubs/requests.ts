/** The requests that several of a club's pages make. */

import { api } from '../api/client';
import { bodyOf, refusalOf } from '../api/error';
import type { MemberTotals } from '../api/types';
import { byName } from './common/members';
import { newCards } from './new-cards.svelte';

/** The most that the server takes in one request. */
const CARDS_PER_CALL = 200;

/** Something that is gone already was removed by an earlier try, whose answer was lost. */
export function unlessGone(error: unknown): void {
  if (refusalOf(error).code !== 'not_found') throw error;
}

export async function takeOut(id: string, user: string): Promise<void> {
  const params = { path: { id, user } };
  await bodyOf(api.DELETE('/api/v1/clubs/{id}/members/{user}', { params })).catch(unlessGone);
}

export async function replaceCards(id: string, userIds: string[]): Promise<void> {
  for (let from = 0; from < userIds.length; from += CARDS_PER_CALL) {
    const body = { user_ids: userIds.slice(from, from + CARDS_PER_CALL) };
    // Even if the answer is lost, their old codes must not be printed.
    newCards.drop(id, body.user_ids);
    const call = api.POST('/api/v1/clubs/{id}/cards', { params: { path: { id } }, body });
    newCards.add(id, (await bodyOf(call)).items);
  }
}

export async function endGames(id: string, matches: string[]): Promise<void> {
  const request = { params: { path: { id } }, body: { matches } };
  await bodyOf(api.POST('/api/v1/clubs/{id}/matches/end', request));
}

export async function loadTotals(id: string): Promise<MemberTotals[]> {
  const { items } = await bodyOf(
    api.GET('/api/v1/clubs/{id}/report', { params: { path: { id } } }),
  );
  return byName(items);
}
