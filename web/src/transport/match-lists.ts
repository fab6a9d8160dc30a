/** The player's matches, wherever they ran. */

import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { Page } from '../api/pages';
import { session } from '../api/session.svelte';
import type { MatchSummary } from '../api/types';
import { keptMatches } from '../local/kept-matches.svelte';

/** One list. Challenges and the device's matches come after the turns that people await. It is reactive. */
export function withUnfinishedOnDevice(
  onServer: MatchSummary[],
  challenges: MatchSummary[],
): MatchSummary[] {
  const isAwaited = ({ your_turn, seats }: MatchSummary): boolean =>
    your_turn && seats.some(({ user_id }) => user_id && user_id !== session.userId);
  const others = onServer.filter((match) => !isAwaited(match));
  // One that has just been accepted is in both lists for a moment.
  const open = challenges.filter(({ id }) => !onServer.some((match) => match.id === id));
  return [...onServer.filter(isAwaited), ...open, ...keptMatches.unfinished, ...others];
}

export async function finishedOnServer(cursor?: string): Promise<Page<MatchSummary>> {
  if (!session.user) return { items: [] };
  const query = { status: 'finished', cursor };
  return bodyOf(api.GET('/api/v1/me/matches', { params: { query } }));
}

/**
 * Puts first the device's matches that the server's list lacks. Without that list, the device's own
 * copies stand in for those that it has sent. It is reactive.
 */
export function withFinishedOnDevice(onServer: MatchSummary[] | undefined): MatchSummary[] {
  const { userId } = session;
  const onDevice = keptMatches.finished.filter(
    ({ owner, sentAt }) => owner === userId && !(sentAt && onServer),
  );
  return [...onDevice.map(({ summary }) => summary), ...(onServer ?? [])];
}
