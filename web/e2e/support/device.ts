/** What a test knows of the matches on a player's device, which no socket tells of. */

import type { Match } from '../../src/api/types';
import type { StoredLog } from '../../src/engine/calls';
import type { Player } from './player';
import { askRules } from './rules';
import type { TestServer } from './server';

const DATABASE = 'ambush.matches';

/** The parts of a stored match that the tests look at. */
export interface Kept {
  id: string;
  owner: string | null;
  log: StoredLog;
  sentAt?: number;
}

/** Only in the page. */
declare function matchWasStored(id: string): void;

function snapshotOf(log: StoredLog): Match {
  const context = {
    now: 0,
    owner: { id: 'me', nickname: 'Me' },
    cards: { deck: [], owned: [] },
    fresh: { id: 'unused', seed: '0'.repeat(64), deck_seed: 0 },
  };
  return askRules('step', { log, input: 'tick', context }).snapshot;
}

export class Device {
  readonly #player: Player;
  readonly #server: TestServer;

  private constructor(player: Player, server: TestServer) {
    this.#player = player;
    this.#server = server;
  }

  /** From now on `player.match` also follows the device's store. Call it before opening a page. */
  static async of(player: Player, server: TestServer): Promise<Device> {
    const device = new Device(player, server);
    player.allowError(/net::ERR_|WebSocket/);
    await player.page.exposeFunction('matchWasStored', async (id: string) => {
      // The page may be gone before it answers.
      const kept = (await device.matches().catch(() => [])).find((match) => match.id === id);
      if (kept) player.see(snapshotOf(kept.log));
    });
    await player.page.addInitScript((name) => {
      new BroadcastChannel(name).onmessage = ({ data }) => matchWasStored(data as string);
    }, DATABASE);
    return device;
  }

  /** Opens the app once with a network, and waits until the device has its copy. */
  async install(): Promise<void> {
    await this.#player.page.goto('/');
    await this.#player.untilInstalled();
  }

  /** Stops the server too, so that nothing can get through by another way. */
  async disconnect(): Promise<void> {
    await this.#server.kill();
    await this.#player.page.context().setOffline(true);
  }

  async reconnect(): Promise<void> {
    await this.#server.start();
    await this.#player.page.context().setOffline(false);
  }

  matches(): Promise<Kept[]> {
    return this.#readAfterStoring([]);
  }

  /** Writes behind the app's back, which sees it at the next load. */
  async store(...matches: Kept[]): Promise<void> {
    await this.#readAfterStoring(matches);
  }

  #readAfterStoring(matches: Kept[]): Promise<Kept[]> {
    return this.#player.page.evaluate(
      async ([name, matches]) => {
        const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
          new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
          });
        // This is the first version of the database, which every later release must open.
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore('matches', { keyPath: 'id' });
        const database = await done(opening);
        const store = database.transaction('matches', 'readwrite').objectStore('matches');
        for (const match of matches) store.put(match);
        return done<Kept[]>(store.getAll()).finally(() => database.close());
      },
      [DATABASE, matches] as const,
    );
  }
}
