import { ApiError } from '../api/error';
import { importOnDemand } from '../app/on-demand';
import type { Game, GameEntry } from '../match/game';
import { douDizhu } from './dou-dizhu/entry';
import { fantasyKill } from './fantasy-kill/entry';
import { forestAmbush } from './forest-ambush/entry';
import { gomoku } from './gomoku/entry';

export const GAMES: readonly GameEntry[] = [forestAmbush, gomoku, douDizhu, fantasyKill];

export function findGame(id: string): GameEntry | undefined {
  return GAMES.find((entry) => entry.id === id);
}

export function gameName(id: string): string {
  return findGame(id)?.words.name ?? id;
}

/** A game that only a newer server knows gets the app's own icon. */
export function gameIcon(id: string): string {
  return findGame(id)?.icon ?? '/icon.svg';
}

export async function loadGame(id: string): Promise<Game> {
  const entry = findGame(id);
  if (!entry) throw new ApiError({ code: 'not_found' });
  return (await importOnDemand(id, entry.load)).game;
}
