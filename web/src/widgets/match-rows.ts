/** What every list of matches says of a row. */

import type { MatchSummary } from '../api/types';
import { matchPath, replayPath } from '../app/routes';
import type { Words } from '../i18n/en';
import { outcomeOf } from '../match/seats';

/** The replay where there is one, and else the table. */
export function matchRowPath({ id, result }: MatchSummary): string {
  return result && result.reason !== 'aborted' ? replayPath(id) : matchPath(id);
}

export function matchRowState(match: MatchSummary): keyof Words['record']['states'] {
  const { status } = match;
  if (status === 'waiting' || status === 'paused') return status;
  if (match.you !== null && match.seats[match.you]?.uncounted) return 'uncounted';
  if (status === 'finished') return outcomeOf(match);
  return match.your_turn ? 'yourTurn' : 'playing';
}
