import type { Match } from '../api/types';
import type { GomokuRecord } from '../engine/calls';
import { isSharedPhone, occupantName } from '../match/seats';

/** A match of Gomoku as it stands, which leaves out the moves that were taken back. */
export function recordOf(match: Match): GomokuRecord {
  return {
    options: match.options,
    moves: (match.view as { moves: string[] }).moves,
    players: match.seats.map(({ nickname, bot }, seat) =>
      isSharedPhone(match) ? null : bot ? occupantName(match, seat) : (nickname ?? null),
    ),
    winner: match.result?.winners[0],
  };
}
