import type { Match } from '../api/types';
import type { Game } from '../match/game';
import { optionsOf } from '../match/options';
import { isAlone } from '../match/seats';

/** With stakes, resigning before everyone has had a turn cancels the match and costs nothing. */
export function resigningCallsOff(game: Game, match: Match): boolean {
  const allHavePlayed = match.seq >= match.seats.length;
  return Boolean(game.hasStakes?.(optionsOf(match))) && !isAlone(match) && !allHavePlayed;
}

/** Changes when a resignation comes to mean something else, so that it must be confirmed again. */
export function resignationTerms(game: Game, match: Match): string {
  return `${match.you}:${resigningCallsOff(game, match)}`;
}
