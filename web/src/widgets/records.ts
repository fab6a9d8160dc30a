import type { GameRecord } from '../api/types';

export function gamesPlayed({ win, lose, draw }: GameRecord): number {
  return win + lose + draw;
}

export function mostPlayedFirst(records: readonly GameRecord[]): GameRecord[] {
  return [...records].sort((one, other) => gamesPlayed(other) - gamesPlayed(one));
}
