/** What every list of matches says of a row. */

import { session } from '../api/session.svelte';
import type { MatchSummary } from '../api/types';
import { challengePath, matchPath, replayPath } from '../app/routes';
import type { Words } from '../i18n/en';
import { outcomeOf } from '../match/seats';

export function isChallengeToMe({
  status,
  seats,
}: Pick<MatchSummary, 'status' | 'seats'>): boolean {
  return status === 'waiting' && seats.some(({ kept_for }) => kept_for?.user_id === session.userId);
}

/** The replay where there is one, and else the table. */
export function matchRowPath(match: MatchSummary): string {
  const { id, result } = match;
  if (isChallengeToMe(match)) return challengePath(id);
  return result && result.reason !== 'aborted' ? replayPath(id) : matchPath(id);
}

export function matchRowState(match: MatchSummary): keyof Words['record']['states'] {
  const { status } = match;
  if (isChallengeToMe(match)) return 'challenged';
  if (status === 'waiting' || status === 'paused') return status;
  if (match.you !== null && match.seats[match.you]?.uncounted) return 'uncounted';
  if (status === 'finished') return outcomeOf(match);
  return match.your_turn ? 'yourTurn' : 'playing';
}
