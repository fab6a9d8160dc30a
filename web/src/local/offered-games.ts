/** The site's games, with or without the server. */

import { listGames } from '../api/client';
import type { GameInfo } from '../api/types';
import { stored } from '../device/storage';
import { loadEngine } from '../engine';
import { serverOrDevice } from './promptly';

const lastListed = stored<GameInfo[]>('games');

/** As the server lists them now, or else as it last did. A device that never asked has the module's. */
export function offeredGames(): Promise<GameInfo[]> {
  const asked = listGames().then((games) => {
    lastListed.write(games);
    return games;
  });
  return serverOrDevice(
    asked,
    async () => lastListed.read() ?? (await loadEngine()).call('games', {}),
  );
}
