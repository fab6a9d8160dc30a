import { ApiError } from '../api/error';
import { network } from '../api/network.svelte';
import { stored } from '../app/storage';
import { douDizhu } from './dou-dizhu/entry';
import { fantasyKill } from './fantasy-kill/entry';
import { forestAmbush } from './forest-ambush/entry';
import { gomoku } from './gomoku/entry';
import type { Game, GameEntry } from './types';

export const GAMES: readonly GameEntry[] = [forestAmbush, gomoku, douDizhu, fantasyKill];

export function findGame(id: string): GameEntry | undefined {
  return GAMES.find((entry) => entry.id === id);
}

export function gameName(id: string): string {
  return findGame(id)?.words.name ?? id;
}

const reloadedForGame = stored<boolean>('reloaded-for-game', 'tab');

export async function loadGame(id: string): Promise<Game> {
  const entry = findGame(id);
  if (!entry) throw new ApiError({ code: 'not_found' });
  try {
    const { game } = await entry.load();
    reloadedForGame.write(null);
    return game;
  } catch {
    // If the server answers, a deploy has replaced the file or the browser remembers a failed
    // import. A reload cures both; the flag keeps it from looping.
    if ((await network.probe()) && !reloadedForGame.read()) {
      reloadedForGame.write(true);
      location.reload();
    }
    throw new ApiError({ code: 'network' });
  }
}
