import type { Match, MatchResult, MatchSeat } from '../api/types';
import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import type { Game } from './game';
import { isAlone, outcomeOf, ownSeat, seatName } from './seats';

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
  const isUncounted = match.you !== null && match.seats[match.you]?.uncounted;
  if (isUncounted) return t.common.sentences(why, t.result.uncounted);
  if (outcomeOf(match) !== 'loss') return why;
  const sideWon = match.you !== null && result.winners.includes(match.you);
  return t.common.sentences(why, sideWon ? t.result.resignedWinner : whoWon(game, match));
}

function cause(game: Game, match: Match, result: MatchResult): string {
  if (result.reason === 'aborted') {
    const why = match.called_off ? whyCalledOff(game, match) : game.whyAborted?.(match.view);
    const effect = forfeitText(match) ?? t.result.notCounted;
    return why ? t.common.sentences(why, effect) : effect;
  }
  if (result.reason === 'agreement') return t.result.agreement;
  if (result.reason === 'resignation' || result.reason === 'timeout') {
    const losers = [...match.seats.keys()].filter((seat) => !result.winners.includes(seat));
    const isOnlyYou = losers.length === 1 && losers[0] === ownSeat(match);
    return t.result[result.reason](isOnlyYou ? t.common.you : names(game, match, losers));
  }
  return game.ending(match.view, result);
}

/** A game for two that someone did not come to is on no record, but its tournament scores it. */
function forfeitText({ tournament, called_off, you, seats }: Match): string | undefined {
  const absent = called_off?.seat ?? null;
  if (!tournament || absent === null || you === null || seats.length > 2) return undefined;
  if (absent !== you) return t.result.youWinByForfeit;
  return called_off?.cause === 'missed_first_turn' ? t.result.youForfeit : undefined;
}

/** Why a match was aborted, unless its own rules did that or the player knows already. */
export function whyCalledOff(game: Game, match: Match): string | undefined {
  const { cause, seat = null } = match.called_off ?? {};
  if (cause === 'administrator') {
    if (match.tournament) return t.result.byOrganiser;
    return match.in_club ? t.result.byLeader : t.result.byAdministrator;
  }
  if (cause === 'abandoned') return t.result.abandoned;
  if (cause === 'declined') return t.result.declined;
  if (seat === null) return undefined;
  const isYou = seat === ownSeat(match);
  const name = isYou ? t.common.you : seatName(game, match, seat);
  if (cause === 'resigned_early') return t.result.resignedEarly(name);
  if (cause === 'left') return isAlone(match) || !name ? undefined : t.result.left(name);
  if (cause !== 'missed_first_turn') return undefined;
  return isYou ? t.result.youMissedFirstTurn : t.result.missedFirstTurn(name);
}

/** The seats of the other people of whom `holds` is true. */
function otherPeople(match: Match, holds: (player: MatchSeat) => boolean): number[] {
  const you = match.you === null ? null : match.seats[match.you]?.user_id;
  return match.seats.flatMap((player, seat) =>
    !player.bot && player.user_id !== you && holds(player) ? [seat] : [],
  );
}

/** Who has left a finished table at which the player could still ask for another game. */
export function goneNotice(game: Game, match: Match): string | null {
  const gone = otherPeople(match, ({ connected }) => !connected);
  if (gone.length === 0 || match.you === null || match.rematch || match.tournament) return null;
  return t.result.gone(names(game, match, gone), gone.length);
}

/** Where the wishes for a rematch stand, if anyone has made one. */
export function rematchNotice(game: Game, match: Match): string | null {
  if (match.rematch) return null;
  const own = match.you === null ? undefined : match.seats[match.you];
  if (own?.wants_rematch) return goneNotice(game, match) ?? t.result.rematchSent;
  const eager = otherPeople(match, ({ wants_rematch }) => wants_rematch);
  if (eager.length > 0) {
    const wanted = t.result.rematchWanted(names(game, match, eager), eager.length);
    const gone = goneNotice(game, match);
    return gone ? t.common.sentences(wanted, gone) : wanted;
  }
  const ownEnd = lookUp(t.result.wishEnds, own?.wish_ended);
  const tired = otherPeople(match, ({ wish_ended }) => Boolean(wish_ended));
  return ownEnd ?? (tired.length > 0 ? t.result.wishWithdrawn(names(game, match, tired)) : null);
}
