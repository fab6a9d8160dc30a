/**
 * The server may create a match after the device has given up and started its own. Nobody will
 * play that duplicate, so it is aborted, which changes no record.
 */

import { api } from '../api/client';
import { bodyOf, isUnanswered } from '../api/error';
import { session } from '../api/session.svelte';
import type { Match, MatchForm, MatchSummary } from '../api/types';
import { stored } from '../device/storage';

/** Bots make at most so many moves before a player's first. A match that is further on stays. */
const OPENING_SEQ = 4;

interface Unanswered {
  userId: string | null;
  form: MatchForm;
  key: string;
}

const unanswered = stored<Unanswered[]>('unanswered-starts');

/** The request is noted first, so that `abortDuplicates` finds it if its answer never comes. */
export async function abortDuplicateWhenKnown(
  form: MatchForm,
  key: string,
  answer: Promise<Match | null>,
): Promise<void> {
  unanswered.write([...(unanswered.read() ?? []), { userId: session.userId, form, key }]);
  await settle(key, answer);
}

/** Looks into the signed-in user's requests that were never answered. */
export async function abortDuplicates(): Promise<void> {
  for (const { userId, form, key } of unanswered.read() ?? []) {
    if (userId === session.userId) await settle(key, findDuplicate(form, key));
  }
}

async function settle(key: string, duplicate: Promise<Match | null>): Promise<void> {
  try {
    const match = await duplicate;
    if (match && !match.result && match.seq <= OPENING_SEQ) await abort(match.id);
  } catch (error) {
    if (isUnanswered(error)) return;
  }
  const left = unanswered.read()?.filter((request) => request.key !== key);
  unanswered.write(left?.length ? left : null);
}

/** The same key gives the same match, but would create one, so it is sent only if one looks like it. */
async function findDuplicate(form: MatchForm, key: string): Promise<Match | null> {
  const query = { status: 'playing', limit: 200 };
  const { items } = await bodyOf(api.GET('/api/v1/me/matches', { params: { query } }));
  const looksLikeIt = ({ game, seats }: MatchSummary): boolean =>
    game === form.game &&
    seats.every(({ bot }, seat) => form.seats[seat] === (bot ? `bot:${bot}` : 'me'));
  if (!items.some(looksLikeIt)) return null;
  return bodyOf(api.POST('/api/v1/matches', { body: form, headers: { 'Idempotency-Key': key } }));
}

async function abort(id: string): Promise<void> {
  const request = { params: { path: { id } }, body: { command: 'abort' } } as const;
  await bodyOf(api.POST('/api/v1/matches/{id}/commands', request));
}
