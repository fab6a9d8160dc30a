/** What the two ways to show a result, `ResultDialog` and `ResultPanel`, have in common. */

import type { Match, MatchResult, SeatRating } from '../api/types';
import { SOUNDS } from '../audio/sounds';
import { t } from '../i18n/index.svelte';
import type { Game } from '../match/game';
import { outcomeOf, type Outcome } from '../match/seats';
import type { LiveMatch } from '../transport/live-match.svelte';
import type { TableController } from './table-controller.svelte';

export interface ResultProps {
  live: LiveMatch;
  controller: TableController;
  game: Game;
  match: Match;
  result: MatchResult;
  /** Whether it ended just now, and not before this screen opened. */
  justEnded: boolean;
  /** This player's own, at a rated table. */
  rating: SeatRating | undefined;
}

const MOODS = {
  win: { owl: 'happy', sound: SOUNDS.win },
  watched: { owl: 'happy', sound: SOUNDS.win },
  loss: { owl: 'sad', sound: SOUNDS.loss },
  draw: { owl: 'calm', sound: SOUNDS.draw },
  aborted: { owl: 'asleep', sound: [] },
} as const;

export function moodOf(match: Match): (typeof MOODS)[Outcome] {
  return MOODS[outcomeOf(match)];
}

/** Why a rated match that was played out has left the player's rating as it was. */
export function unratedNote(
  game: Pick<Game, 'haveAllMoved'>,
  match: Match,
  rating: SeatRating | undefined,
): string | null {
  if (rating?.change !== null || outcomeOf(match) === 'aborted') return null;
  const haveAllMoved = game.haveAllMoved?.(match.view) ?? match.seq >= match.seats.length;
  if (!haveAllMoved) return t.result.ratingsKept;
  // The moves may all have been a clock's or a bot's, and the snapshot does not tell.
  const wasPlayedFor = match.seats.some(
    (seat) => seat.timeouts > 0 || seat.autoplay || seat.resigned,
  );
  return wasPlayedFor ? t.result.notRated : t.result.ratingsCapped;
}
