/** How standings are written and laid out. */

import type { Standing } from '../api/types';

export type Result = Pick<Standing, 'rank' | 'points' | 'wins' | 'draws' | 'losses'>;

const PROJECTED_ROWS = 12;

export function pointsText(points: number): string {
  const size = Math.abs(points);
  const whole = Math.floor(size);
  const text = size - whole === 0.5 ? `${whole || ''}½` : String(size);
  return points < 0 ? `−${text}` : text;
}

/** Someone who only entered has earned no place. */
export function hasPlayed({ points, wins, draws, losses }: Result): boolean {
  return points !== 0 || wins + draws + losses > 0;
}

/** The totals that more than one player has. `standings` are in order of rank. */
export function sharedPoints(standings: Result[]): number[] {
  const totals = standings.map(({ points }) => points);
  return [...new Set(totals.filter((points, index) => points === totals[index + 1]))];
}

/** The steps that someone stands on. After two who share first place, there is no second. */
export function podiumOf<Player extends Result>(
  standings: Player[],
): { rank: number; players: Player[] }[] {
  return [1, 2, 3]
    .map((rank) => ({
      rank,
      players: standings.filter((player) => player.rank === rank && hasPlayed(player)),
    }))
    .filter(({ players }) => players.length > 0);
}

/** Rows stay large enough for the back of a room, so a big field takes turns in pages. */
export function projectorLayout(
  players: number,
  mostColumns: number,
): { columns: number; rows: number; pages: number } {
  const columns = Math.min(Math.max(Math.ceil(players / PROJECTED_ROWS), 1), mostColumns);
  const pages = Math.max(Math.ceil(players / (columns * PROJECTED_ROWS)), 1);
  return { columns, pages, rows: Math.max(Math.ceil(players / pages / columns), 1) };
}

/** A larger field asks less often, so that all its players together stay a small load. */
export function pollPause(players: number): number {
  return Math.max(2_000, 30 * players);
}
