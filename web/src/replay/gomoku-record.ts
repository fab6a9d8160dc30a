import type { Match } from '../api/types';
import type { GomokuRecord } from '../engine/calls';
import type { View } from '../games/gomoku/model';
import { isSharedPhone, occupantName } from '../match/seats';

/** A match of Gomoku as it stands, which leaves out the moves that were taken back. */
export function recordOf(match: Match): GomokuRecord {
  const { moves, black } = match.view as unknown as View;
  // A record knows colours, and not seats. Until Swap2 has settled them, seat 0 stands for black.
  const seatsByColour = black === 1 ? [1, 0] : [0, 1];
  const winner = match.result?.winners[0];
  return {
    options: match.options,
    moves,
    players: seatsByColour.map((seat) => nameInRecord(match, seat)),
    winner: winner === undefined ? undefined : seatsByColour.indexOf(winner),
  };
}

function nameInRecord(match: Match, seat: number): string | null {
  if (isSharedPhone(match)) return null;
  const { bot, nickname = null } = match.seats[seat] ?? {};
  return bot ? occupantName(match, seat) : nickname;
}
