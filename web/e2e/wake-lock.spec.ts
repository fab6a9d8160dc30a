import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';
import type { Player } from './support/player';
import type { TestServer } from './support/server';

/** Only in the page: every lock that the browser has granted. */
declare const granted: WakeLockSentinel[];

function recordLocks(): void {
  const locks: WakeLockSentinel[] = [];
  Object.assign(window, { granted: locks });
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = async function (type) {
    const lock = await request.call(this, type);
    locks.push(lock);
    return lock;
  };
}

/** Says for each lock so far whether it is still held. */
async function expectLocks({ page }: Player, held: boolean[]): Promise<void> {
  const locks = (): Promise<boolean[]> => page.evaluate(() => granted.map((it) => !it.released));
  await expect.poll(locks).toEqual(held);
}

/** A headless page is never hidden, so this does what the browser would. */
function setHidden({ page }: Player, isHidden: boolean): Promise<void> {
  return page.evaluate(async (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    if (value) await Promise.all(granted.map((lock) => lock.release()));
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

async function openTable(server: TestServer, player: Player, time: object): Promise<void> {
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const id = await me.meet(
    ApiPlayer.as(server, await server.call('/auth/guest', undefined, {})),
    time,
  );
  await player.page.goto(`/match/${id}`);
  await new GomokuPlayer(player).entry.waitFor();
}

test('the screen stays awake for as long as a clock runs at the table', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ permissions: ['screen-wake-lock'] });
  await player.page.addInitScript(recordLocks);
  await openTable(server, player, { turn_seconds: 120 });
  await expectLocks(player, [true]);

  await setHidden(player, true);
  await expectLocks(player, [false]);
  await setHidden(player, false);
  await expectLocks(player, [false, true]);

  await player.press('Back');
  await expectLocks(player, [false, false]);
  await player.touch(player.page.locator('a[href^="/match/"]').first());
  await expectLocks(player, [false, false, true]);

  await player.resign();
  await expectLocks(player, [false, false, false]);
});

test('a table without a clock, or by the day, lets the screen sleep', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ permissions: ['screen-wake-lock'] });
  await player.page.addInitScript(recordLocks);
  for (const time of [{}, { turn_seconds: undefined, clock: { kind: 'days', days: 1 } }]) {
    await openTable(server, player, time);
    await new GomokuPlayer(player).tap('h8');
    await expectLocks(player, []);
  }
});

for (const [problem, cause] of Object.entries({
  missing: () => Reflect.deleteProperty(Navigator.prototype, 'wakeLock'),
  refused: () => (WakeLock.prototype.request = () => Promise.reject(new Error('Saving power.'))),
})) {
  test(`a timed game goes on where the lock is ${problem}`, async ({ server, player }) => {
    await player.page.addInitScript(cause);
    await openTable(server, player, { turn_seconds: 120 });
    const gomoku = new GomokuPlayer(player);
    await gomoku.tap('h8');
    await gomoku.expectMoves('h8');
  });
}
