/** How matches that were played on the device reach the record. */

import type { Locator } from '@playwright/test';
import type { GameRecord, MatchSummary } from '../src/api/types';
import { en as local } from '../src/local/words.en';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { whoseTurn } from './support/forest-ambush';
import { GomokuPlayer } from './support/gomoku';
import type { Player } from './support/player';
import type { TestServer } from './support/server';
import { GAME_IDS, sitDown, TAKE_TURN } from './support/turns';

test.use({ serviceWorkers: 'allow' });

const RELOAD_AT_TURN = 2;

async function listOf<Item>(server: TestServer, nickname: string, path: string): Promise<Item[]> {
  const { access_token } = await server.signIn(nickname);
  return (await server.call<{ items: Item[] }>(path, access_token)).items;
}

function recentGames({ page, t }: Player): Locator {
  return page.getByRole('region', { name: t.record.recent }).getByRole('link');
}

/** Adds up the wins, losses and draws that My record shows for every game. */
async function expectRecordToCount({ page }: Player, matches: number): Promise<void> {
  const counts = (): Promise<string[]> => page.locator('.counts li').allTextContents();
  const total = async (): Promise<number> =>
    (await counts()).reduce((sum, text) => sum + parseInt(text), 0);
  await expect.poll(total).toBe(matches);
}

async function loseQuickly(player: Player): Promise<void> {
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('bot');
  await sitDown(player, 'gomoku');
  await gomoku.type('h8');
  await player.resign();
  await expect(player.control('Review')).toBeVisible();
}

for (const game of GAME_IDS) {
  test(
    `${game} is finished with no network, across a reload, and is then in the record once`,
    { tag: '@database' },
    async ({ server, player }) => {
      const { page } = player;
      const device = await Device.of(player, server);
      await player.enter('register', 'Maple');
      await device.install();
      await player.open(game, 'Rules');
      await page.getByRole('heading', { level: 2 }).first().waitFor();
      await player.press('Back', 'Options');
      const readiness = page.getByRole('region', { name: local.readiness.title });
      const readyGames = readiness.getByText(local.readiness.ready, { exact: true });
      await expect(readyGames).toHaveCount(game === 'dou-dizhu' ? 4 : 3);

      const warnings: string[] = [];
      page.on('console', (said) => said.type() === 'warning' && warnings.push(said.text()));

      await device.disconnect();
      const rules = game === 'dou-dizhu' ? ['Call and rob', 'Doubling'] : [];
      await player.createOf(game, 'bot', 'Hard', ...rules);
      await sitDown(player, game);
      for (let turn = 1; await whoseTurn(player); turn += 1) {
        if (turn === RELOAD_AT_TURN) await page.reload();
        await TAKE_TURN[game](player);
      }
      const { options, result } = player.match;
      if (rules.length > 0) expect(options).toEqual({ bidding: 'rob', doubling: true });
      expect(result?.reason).toBe('rules');
      expect(warnings.join(), 'the hard bot itself played').not.toContain('stands in');
      await expect(player.control('Review')).toBeVisible();
      await page.goto('/record');
      await expect(recentGames(player)).toHaveText([/Offline/]);

      await device.reconnect();
      await expectRecordToCount(player, 1);
      await expect(recentGames(player)).toHaveText([/Offline/]);
      await expect(recentGames(player)).not.toHaveAttribute('href', /local-/);

      // A device that never heard the answer sends the match again.
      const [kept] = await device.matches();
      if (kept) await device.store({ ...kept, sentAt: undefined });
      const resent = page.waitForResponse('**/matches/offline');
      await page.reload();
      expect((await resent).status()).toBe(200);
      await expect(recentGames(player)).toHaveCount(1);
      expect(await listOf(server, 'Maple', '/me/matches')).toMatchObject([
        { game, offline: true, options, result },
      ]);
      const records = await listOf<GameRecord>(server, 'Maple', '/me/records');
      const counted = records.filter(({ win, lose, draw }) => win + lose + draw > 0);
      expect(counted.map((it) => [it.game, it.win + it.lose + it.draw])).toEqual([[game, 1]]);
    },
  );
}

test('a match played signed out goes to the first who says that it is theirs', async ({
  server,
  player,
}) => {
  const device = await Device.of(player, server);
  const question = player.heading(local.claim.title);
  await device.install();
  await device.disconnect();
  await loseQuickly(player);
  await device.reconnect();

  await player.enter('register', 'Maple');
  await expect(question).toBeVisible();
  await player.audit('the question whose matches they are');
  await player.press(local.claim.no);
  await expect(question).toBeHidden();
  await player.openAccount();
  await player.press('Sign out');
  await expect(player.control('Sign in')).toBeVisible();

  await player.enter('register', 'Rowan');
  await player.doubleTap(player.control(local.claim.yes));
  await expect(player.page).toHaveURL('/');
  const matchesOf = (name: string): Promise<MatchSummary[]> => listOf(server, name, '/me/matches');
  await expect.poll(() => matchesOf('Rowan')).toHaveLength(1);
  expect(await matchesOf('Maple')).toEqual([]);
});

test('a match waits for its own player, and goes when their account does', async ({
  server,
  player,
}) => {
  const { page } = player;
  const device = await Device.of(player, server);
  await player.enter('register', 'Maple');
  await device.install();
  await device.disconnect();
  await loseQuickly(player);
  const maples = page.url();
  // As when a session runs out while the device is offline.
  await page.evaluate(() => localStorage.removeItem('ambush.session'));
  await page.context().clearCookies();
  await page.goto(maples);
  await expect(page.getByText(player.t.table.missing)).toBeVisible();

  await device.reconnect();
  const guest = await player.becomeGuest();
  await device.disconnect();
  await loseQuickly(player);
  await device.reconnect();
  await page.goto('/record');
  await expectRecordToCount(player, 1);
  await expect(recentGames(player)).toHaveCount(1);
  expect(await listOf(server, 'Maple', '/me/matches')).toEqual([]);

  await page.goto('/account');
  await player.press('Delete my account', 'Delete for good');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expect.poll(async () => (await device.matches()).length).toBe(1);
  expect(JSON.stringify(await device.matches())).not.toContain(guest.user.id);
  await player.enter('sign-in', 'Maple');
  await expect.poll(() => listOf(server, 'Maple', '/me/matches')).toHaveLength(1);
});

test('a refused log stays on the device with the server’s cause', async ({ server, newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  const { page } = player;
  await Device.of(player, server);
  player.allowError(/status of 422/);
  await player.enter('register', 'Maple');
  await page.route('**/api/v1/matches', (route) => route.abort());
  await page.route(
    '**/matches/offline',
    (route) => route.continue({ postData: route.request().postData()?.replace('"h8"', '"z99"') }),
    { times: 1 },
  );
  await loseQuickly(player);
  const refused = page.getByRole('region', { name: local.refused.title });
  await player.press('Back', 'My record');
  await expect(refused).toContainText(/entry 2/i);
  await page.reload();
  await expect(refused).toContainText(/entry 2/i);
  await player.audit('a refused match');
  expect(await listOf(server, 'Maple', '/me/matches')).toEqual([]);

  await player.press(local.refused.again);
  await expect(refused).toBeHidden();
  await expect.poll(() => listOf(server, 'Maple', '/me/matches')).toHaveLength(1);
});

test('a bank runs out on the device, and the match reaches the record with its clock', async ({
  server,
  player,
}) => {
  const { page } = player;
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await page.clock.install();
  await player.enter('register', 'Maple');
  await device.install();
  await device.disconnect();
  await gomoku.start('bot', 'More clocks', 'Whole game', '1 min +1 s');
  await sitDown(player, 'gomoku');
  await gomoku.type('h8');
  await gomoku.untilTurn();
  await page.clock.runFor(62_000);
  await expect(player.control('Review')).toBeVisible();

  await device.reconnect();
  await expect
    .poll(() => listOf<MatchSummary>(server, 'Maple', '/me/matches'))
    .toMatchObject([
      { offline: true, clock: { kind: 'bank', seconds: 60 }, result: { reason: 'timeout' } },
    ]);
});
