import type { ChallengeTerms, GameInfo, Match, MatchForm } from '../api/types';
import { gamePath } from '../app/routes';
import { clockCode, timeControlOf } from '../match/clocks';
import { seatsFor } from '../match/modes';
import { optionsOf } from '../match/options';

export function termsOf(match: Match): ChallengeTerms {
  const { game, options, rated, seats, clock, turn_seconds } = match;
  return {
    game,
    options,
    rated,
    clock,
    turn_seconds,
    bot: seats.find(({ bot }) => bot)?.bot ?? undefined,
  };
}

/** The terms name no sides, so chance gives the first move. */
export function challengeForm(friendId: string, terms: ChallengeTerms, info: GameInfo): MatchForm {
  const level = terms.bot ?? info.bot_levels[0] ?? '';
  const ownSeat = Math.floor(Math.random() * info.seats);
  return {
    game: terms.game,
    options: terms.options,
    seats: seatsFor({ mode: 'friend', friends: 1, friendId, level }, info.seats, ownSeat),
    rated: terms.rated,
    ...timeControlOf(terms),
  };
}

/** The new-game form for a challenge, filled in with `terms` as far as they go. */
export function challengeFormPath(
  friendId: string,
  terms: Partial<ChallengeTerms> & { game: string },
): string {
  const hasTime = terms.clock || typeof terms.turn_seconds === 'number';
  return gamePath(terms.game, 'new', {
    ...optionsOf({ options: terms.options }),
    friend: friendId,
    level: terms.bot,
    clock: hasTime ? clockCode(terms) : null,
    rated: terms.rated,
  });
}
