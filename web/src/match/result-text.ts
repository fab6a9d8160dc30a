import type { Match, MatchResult } from '../api/types';
import { t } from '../i18n/index.svelte';
import type { Game } from './game';
import { outcomeOf, ownSeat, seatName } from './seats';

function names(game: Game, match: Match, seats: number[]): string {
  return t.common.together(seats.map((seat) => seatName(game, match, seat)));
}

function whoWon(game: Game, match: Match): string {
  const winners = match.result?.winners ?? [];
  return t.result.winner(names(game, match, winners), winners.length);
}

export function resultHeadline(game: Game, match: Match): string {
  const outcome = outcomeOf(match);
  return outcome === 'watched' ? whoWon(game, match) : t.result[outcome];
}

/** Why it ended and, for a loser, who won: the headline is too kind to say. */
export function resultExplanation(game: Game, match: Match, result: MatchResult): string {
  const why = cause(game, match, result);
  if (outcomeOf(match) !== 'loss') return why;
  const sideWon = match.you !== null && result.winners.includes(match.you);
  return t.common.sentences(why, sideWon ? t.result.resignedWinner : whoWon(game, match));
}

function cause(game: Game, match: Match, result: MatchResult): string {
  if (result.reason === 'aborted') {
    // The result does not say whether the clock or an administrator did it, so this blames nobody.
    const endedEarly = match.queued && match.seq < match.seats.length;
    const why = game.whyAborted?.(match.view) ?? (endedEarly && t.result.missedFirstTurn);
    return why ? t.common.sentences(why, t.result.notCounted) : t.result.notCounted;
  }
  if (result.reason === 'agreement') return t.result.agreement;
  if (result.reason === 'resignation' || result.reason === 'timeout') {
    const losers = [...match.seats.keys()].filter((seat) => !result.winners.includes(seat));
    const isOnlyYou = losers.length === 1 && losers[0] === ownSeat(match);
    return t.result[result.reason](isOnlyYou ? t.common.you : names(game, match, losers));
  }
  return game.ending(match.view, result);
}

/** Who else is waiting for a rematch, if anyone. */
export function rematchNotice(game: Game, match: Match): string | null {
  const eager = [...match.seats.keys()].filter((seat) => {
    const player = match.seats[seat];
    return seat !== match.you && player?.wants_rematch && !player.bot;
  });
  const isOpen = eager.length > 0 && !match.rematch;
  return isOpen ? t.result.rematchWanted(names(game, match, eager), eager.length) : null;
}
