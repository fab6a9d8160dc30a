import type { Match, MatchForm } from '../api/types';

/** A match like this one that the player can play alone. The easy bot takes other people's seats. */
export function formLike({ game, options, seats, you, turn_seconds, clock }: Match): MatchForm {
  const me = seats[you ?? 0]?.user_id;
  return {
    game,
    options,
    // Nobody waits days for the computer.
    ...(clock?.kind === 'bank' ? { clock } : { turn_seconds }),
    seats: seats.map(({ bot, user_id }) => (user_id === me ? 'me' : `bot:${bot ?? 'easy'}`)),
  };
}
