/** Matches that run on the device. `offline-records.spec.ts` follows them into the record. */

import type { Route } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import type { Match, MatchSummary } from '../src/api/types';
import { en as local } from '../src/local/words.en';
import { en as fairDeal } from '../src/table/fair-deal-words.en';
import { ApiPlayer } from './support/api-player';
import { Device, type Kept } from './support/device';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';
import { Player } from './support/player';
import { sitDown } from './support/turns';
import { until } from './support/until';

test.use({ serviceWorkers: 'allow' });

const ON_DEVICE = /\/match\/local-/;
const STORED = new URL('../../match-wasm/tests/stored/', import.meta.url);

test('someone who never signed in has hints, undo, a replay and a review', async ({
  server,
  player,
}) => {
  const { page } = player;
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await device.install();
  await device.disconnect();
  await gomoku.start('bot', 'Hard');
  await expect(page.locator('header')).toContainText(local.mark);
  await gomoku.tap('h8', 'a1');
  await gomoku.untilTurn();
  await player.audit('a table on the device');
  await expect(page.locator('[data-seat] button'), 'there is nobody to talk to').toHaveCount(0);
  await player.press('Undo');
  await expect(gomoku.stones).toHaveCount(2);
  await player.press('Hint');
  await expect(player.prompt).toContainText(/[A-O]\d+/);

  await gomoku.tap('a15');
  await gomoku.untilTurn();
  await player.resign();
  await player.press('Review');
  await expect(page.getByRole('img', { name: /The winning chances went/ })).toBeVisible();
  await expect(page.getByText('Looking at your moves')).toBeHidden();
  await player.press('First move', 'Next move', 'Next move', 'Next move');
  await expect(gomoku.stones).toHaveCount(3);
  await player.press('Share this game');
  const file = page.waitForEvent('download');
  await player.touch(player.dialog.getByText(fairDeal.title));
  await player.press('Download the game’s file');
  expect(server.verify(await (await file).path())).toContain('gomoku');
});

test('two on one phone have a clock, which a pause and a closed tab both stop', async ({
  server,
  player,
}) => {
  const { page } = player;
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await page.clock.install();
  await device.install();
  await device.disconnect();
  await gomoku.start('phone', player.t.newMatch.time(15));
  const kinds = async (): Promise<string[]> =>
    (await device.matches()).flatMap(({ log }) => log.entries.map(({ kind }) => kind));
  await gomoku.tap('h8');

  await player.press('More', 'Pause');
  await expect(player.control('Resume')).toBeVisible();
  await page.clock.runFor(20_000);
  await player.press('Resume');
  await gomoku.tap('h9');
  const table = page.url();
  await page.goto('about:blank');
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto(table);
  await expect(gomoku.stones).toHaveCount(2);
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await kinds()).not.toContain('timeout');

  await page.clock.runFor(15_500);
  await expect.poll(kinds).toContain('timeout');
});

test('every move that was shown is there after the browser dies without warning', async ({
  server,
  playwright,
}, testInfo) => {
  const options = { baseURL: server.url, locale: 'en-GB' };
  const switchOn = async (): Promise<{ player: Player; gomoku: GomokuPlayer }> => {
    const profile = testInfo.outputPath('profile');
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    const player = new Player(await context.newPage(), options);
    return { player, gomoku: new GomokuPlayer(player) };
  };
  const before = await switchOn();
  const device = await Device.of(before.player, server);
  await device.install();
  await device.disconnect();
  await before.gomoku.start('phone');
  const context = before.player.page.context();
  const session = await context.browser()?.newBrowserCDPSession();
  const processes = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo;
  const browser = processes?.find(({ type }) => type === 'browser');
  if (!browser) throw new Error('The browser does not name its process.');
  await before.gomoku.type('h8', 'h9');
  await before.gomoku.enter('a1');
  await expect(before.gomoku.stones).toHaveCount(3);
  const table = before.player.page.url();
  const closed = context.waitForEvent('close');
  process.kill(browser.id, 'SIGKILL');
  await closed;

  const after = await switchOn();
  await after.player.page.goto(table);
  await expect(after.gomoku.stones).toHaveCount(3);
  await after.gomoku.enter('a2');
  await expect(after.gomoku.stones).toHaveCount(4);
  await after.player.page.context().close();
});

test('two tabs play one match, and of two moves at once only one is made', async ({
  server,
  player,
}) => {
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await device.install();
  await device.disconnect();
  await gomoku.start('phone');
  const tab = new Player(await player.page.context().newPage(), { baseURL: server.url });
  const other = new GomokuPlayer(tab);
  await tab.page.goto(player.page.url());
  await gomoku.type('h8');
  await expect(other.stones).toHaveCount(1);

  // A tab that hears nothing of the other's move answers the same position.
  await player.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await gomoku.enter('a1');
  await expect(gomoku.stones).toHaveCount(2);
  await other.enter('o15');
  await expect(tab.point('a1')).toHaveAccessibleName(/white/i);
  await expect(other.stones).toHaveCount(2);
  const [kept] = await device.matches();
  expect(kept?.log.entries.slice(1)).toMatchObject([{ detail: 'h8' }, { detail: 'a1' }]);
});

test('a move that cannot be stored is not shown, and can be made again', async ({
  server,
  player,
}) => {
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await device.install();
  await device.disconnect();
  await gomoku.start('phone');
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await gomoku.enter('h8');
  await expect(player.prompt).toContainText(player.t.errors.codes.device_storage);
  await expect(gomoku.stones).toHaveCount(0);
  await gomoku.type('h8');
  await gomoku.expectMoves('h8');
});

test('matches that the first release stored are listed and open', async ({ server, player }) => {
  const { page } = player;
  const device = await Device.of(player, server);
  // The folder's later files hold only a log, for the module's own tests.
  const names = readdirSync(STORED).filter((name) => name.startsWith('1-'));
  const stored = names.map(
    (name) => JSON.parse(readFileSync(new URL(name, STORED), 'utf8')) as { kept: Kept },
  );
  await page.goto('/healthz');
  await device.store(...stored.map(({ kept }) => kept));
  await page.goto('/');
  await player.press('Show more');
  await expect(page.locator('a[href^="/match/local-"]')).toHaveCount(stored.length);
  for (const { kept } of stored) {
    await page.goto(`/match/${kept.id}`);
    await expect(page.getByRole('group', { name: 'Game controls' })).toBeVisible();
  }
});

test('a silent server leaves the match to the device, and its own is called off', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  const { page } = player;
  await Device.of(player, server);
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const onServer = async (): Promise<MatchSummary[]> =>
    (await me.call<{ items: MatchSummary[] }>('/me/matches')).items;
  let isHeld = true;
  await page.route('**/api/v1/matches', async (route) => {
    const response = await route.fetch();
    await until('the answer’s release', () => !isHeld);
    await route.fulfill({ response });
  });

  await player.open('gomoku', 'Play the computer');
  await player.doubleTap(player.control('Start'), 100);
  await expect(page).toHaveURL(ON_DEVICE);
  expect(await onServer()).toMatchObject([{ status: 'playing' }]);
  isHeld = false;
  await expect.poll(onServer).toMatchObject([{ result: { reason: 'aborted' } }]);
  await player.press('Back');
  await expect(page.locator('a[href^="/match/"]')).toHaveCount(1);

  // With the server back, the next match is the server's again.
  await page.locator('a[href^="/match/"]').tap();
  await new GomokuPlayer(player).tap('h8');
  await player.resign();
  await player.press('Play again');
  await expect(page).toHaveURL(/\/match\/(?!local-)/);
});

test('a start whose answer is lost leaves no match on the server', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  await Device.of(player, server);
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const lose = (route: Route): Promise<void> => route.fetch().then(() => route.abort());
  await player.page.route('**/api/v1/matches', lose, { times: 1 });
  await player.createOf('gomoku', 'bot');
  await expect(player.page).toHaveURL(ON_DEVICE);
  await expect
    .poll(() => me.call('/me/matches'))
    .toMatchObject({ items: [{ result: { reason: 'aborted' } }] });
});

test('a server match waits out a lost network beside a new one on the device', async ({
  server,
  player,
}) => {
  const { page } = player;
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await device.install();
  await gomoku.start('bot', 'Normal');
  await gomoku.tap('h8');
  await gomoku.untilTurn();
  const old: Match = player.match;
  expect(page.url()).not.toMatch(ON_DEVICE);

  await device.disconnect();
  await player.press(local.instead.button);
  await expect(player.dialog).toContainText(local.instead.waits);
  await player.audit('the offer of a match on the device');
  await player.doubleTap(player.control(local.instead.start), 30);
  await expect(page).toHaveURL(ON_DEVICE);
  await sitDown(player, 'gomoku');
  expect(player.match.seats.map(({ bot }) => bot)).toEqual(old.seats.map(({ bot }) => bot));
  expect(await device.matches()).toHaveLength(1);
  await page.goto(`/match/${old.id}`);
  await expect(page.getByText(local.onServer)).toBeVisible();

  await player.press('Home');
  await device.reconnect();
  const rows = page.getByRole('region', { name: 'Continue playing' }).getByRole('link');
  await expect(rows).toHaveCount(2);
  await player.touch(rows.filter({ hasNotText: local.mark }));
  await expect(gomoku.stones).toHaveCount(2);
});

test('a browser without SIMD gets the other module, and its bots play', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  const { page } = player;
  const [, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.route('**/api/**', (route) => route.abort());
  const module = page.waitForRequest(/\.wasm$/);
  const warnings: string[] = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  await gomoku.start('bot', 'Hard');
  await gomoku.tap('h8');
  await expect(gomoku.stones).toHaveCount(2);
  expect((await module).url()).toContain('/plain-');
  expect(warnings.join()).not.toContain('stands in');
});

test('Options tells what is ready, and Dou Dizhu’s weights come only when wanted', async ({
  server,
  player,
}) => {
  const { page } = player;
  const device = await Device.of(player, server);
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await device.install();
  await player.press('Options');
  const rows = page.getByRole('region', { name: local.readiness.title }).getByRole('listitem');
  await expect(rows.filter({ hasText: local.readiness.ready })).toHaveCount(3);
  await expect(rows.filter({ hasText: 'Dou Dizhu' })).toContainText(local.readiness.easyOnly);
  await player.audit('what is ready for offline play');
  expect(fetched.filter((url) => /\.(wasm|bin)$/.test(url)).sort()).toEqual([
    expect.stringContaining('/gomoku-'),
    expect.stringContaining('/simd-'),
  ]);

  await device.disconnect();
  await player.createOf('dou-dizhu', 'bot', 'Hard');
  await expect(page.getByText(player.t.errors.codes.no_weights)).toBeVisible();
  await player.press('Easy', 'Start');
  await expect(page).toHaveURL(ON_DEVICE);

  await device.reconnect();
  await page.goto('/options');
  await player.press(local.readiness.download);
  await expect(rows.filter({ hasText: local.readiness.ready })).toHaveCount(4);
});

test('Fantasy Kill deals the deck that the device last saw, and trades nothing', async ({
  server,
  player,
}) => {
  const { page } = player;
  const device = await Device.of(player, server);
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const { items } = await me.call<{ items: { id: string }[] }>('/me/cards');
  const usual = await me.call<{ cards: string[] }>('/me/deck');
  const spare = items.find(({ id }) => !usual.cards.includes(id))?.id ?? '';
  const cards = [spare, ...usual.cards.slice(1)];
  await me.call('/me/deck', { cards }, 'PUT');
  await device.install();
  await player.open('fantasy-kill', 'Rules');
  await expect.poll(() => page.evaluate(() => localStorage['ambush.cards'])).toContain('"deck"');

  await device.disconnect();
  await page.goto('/');
  await player.open('fantasy-kill', 'Play the computer');
  await player.press('Collector');
  await expect(page.getByText(local.noTrades)).toBeVisible();
  await player.press('Start');
  await sitDown(player, 'fantasy-kill');
  expect(player.match.options).toMatchObject({ trade: 'none' });
  const hand = page.locator('.near-hand [data-card]');
  const dealt = await hand.evaluateAll((shown) => shown.map((card) => card.dataset.card));
  expect(dealt.toSorted()).toEqual(cards.toSorted());
});

test('a child’s minutes and the site’s choice of games hold offline', async ({
  server,
  player,
}) => {
  const { page } = player;
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await server.call('/admin/site', await server.administrator(), { games: ['gomoku'] }, 'PUT');
  const me = ApiPlayer.as(server, await player.becomeGuest());
  await me.call('/me/child-mode', { pin: '2468', daily_minutes: 5, time_zone: 'UTC' }, 'PUT');
  // Noon, so that the day does not end in the middle of the test.
  await page.clock.install({ time: new Date().setUTCHours(12) });
  await device.install();
  await expect(page.getByText('5 minutes left today')).toBeVisible();
  await device.disconnect();
  await page.goto('/games/forest-ambush/new');
  await expect(page.getByRole('alert').last()).not.toContainText('offline');
  await expect(player.control('Start')).toBeHidden();

  await page.goto('/games/gomoku/new?with=phone');
  await player.press('Start');
  for (const point of ['a1', 'b1', 'c1', 'd1']) {
    await gomoku.entry.waitFor();
    await page.clock.fastForward(100_000);
    await gomoku.type(point);
  }
  await player.resign();
  await page.goto('/');
  await expect(page.getByText(player.t.parents.timeIsUp)).toBeVisible();
  expect(await device.matches()).toHaveLength(1);
});
