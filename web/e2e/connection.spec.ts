import type { WebSocket } from '@playwright/test';
import { HOME_NETWORK_HOST } from '../scripts/chromium.js';
import type { Match } from '../src/api/types';
import { expect, test, type NewPlayer } from './support/fixtures';
import { expectBoardToShow, playTurns } from './support/forest-ambush';
import type { Player } from './support/player';
import type { TestServer } from './support/server';
import { TcpProxy } from './support/tcp-proxy';

// A browser that loses its connection usually has the app installed.
test.use({ serviceWorkers: 'allow' });

const FAILED_REQUESTS = /WebSocket connection to .* failed|net::ERR_/;

/** A match on one phone, where nothing moves unless the test moves it. */
async function startThroughProxy(tcpProxy: TcpProxy, newPlayer: NewPlayer): Promise<Player> {
  const player = await newPlayer({ baseURL: tcpProxy.url });
  player.allowError(FAILED_REQUESTS);
  await player.start('phone');
  await player.untilInstalled();
  return player;
}

const onServer = (server: TestServer, { match }: Player): Promise<Match> =>
  server.call(`/matches/${match.id}`);

async function expectOneFlipThenPlayOn(server: TestServer, player: Player): Promise<void> {
  await expect(player.point('a1')).not.toHaveAccessibleName(/bush/);
  await expect(player.prompt).toContainText('to play.');
  await expect(player.page.locator('.pending')).toHaveCount(0);
  expect(await onServer(server, player)).toMatchObject({ seq: 1, last: { action: 'flip:a1' } });
  await player.play('flip:e5');
  expect((await onServer(server, player)).seq).toBe(2);
}

for (const [lost, seqWhileCut] of [
  ['requests', 0],
  ['answers', 1],
] as const) {
  test(
    `a cut in mid-move that loses ${lost} heals, with the move made once`,
    { tag: '@database' },
    async ({ server, tcpProxy, newPlayer }) => {
      const player = await startThroughProxy(tcpProxy, newPlayer);
      tcpProxy.drops = lost;
      await player.tapAction('flip:a1');
      await expect(player.point('a1')).toHaveClass(/pending/);
      await expect.poll(async () => (await onServer(server, player)).seq).toBe(seqWhileCut);
      tcpProxy.cut();

      await expect(player.prompt).toHaveText('Reconnecting… your move will be sent.');
      await player.tapAction('flip:b1');
      await player.audit('reconnecting');
      tcpProxy.restore();

      await expectOneFlipThenPlayOn(server, player);
    },
  );
}

test('a connection that goes silent without closing is noticed and replaced', async ({
  server,
  tcpProxy,
  newPlayer,
}) => {
  const player = await startThroughProxy(tcpProxy, newPlayer);
  tcpProxy.drops = 'requests';
  await player.tapAction('flip:a1');
  await expect(player.point('a1')).toHaveClass(/pending/);
  tcpProxy.restore();
  await expectOneFlipThenPlayOn(server, player);
});

test('a reload resends the move that was on its way', async ({ server, newPlayer, tcpProxy }) => {
  const player = await startThroughProxy(tcpProxy, newPlayer);
  tcpProxy.cut();
  await expect(player.prompt).toHaveText('Reconnecting…');
  await player.tapAction('flip:a1');
  const address = player.page.url();
  await player.page.goto('about:blank');
  tcpProxy.restore();
  expect((await onServer(server, player)).seq).toBe(0);

  await player.page.goto(address);
  await player.skipSpinner();
  await expectOneFlipThenPlayOn(server, player);
});

test(
  'play goes on after the server is killed and started again',
  { tag: '@database' },
  async ({ server, player }) => {
    player.allowError(FAILED_REQUESTS);
    await player.start('phone');
    await player.untilInstalled();
    await player.play('flip:a1');
    await server.kill();
    await expect(player.prompt).toHaveText('Reconnecting…');
    await server.start();
    await expectOneFlipThenPlayOn(server, player);
  },
);

test(
  'a move waits out a database outage, asking about once a second',
  { tag: '@mysql-only' },
  async ({ server, player }) => {
    const database = new URL(server.databaseUrl ?? '');
    const tcpProxy = new TcpProxy(database.href);
    await tcpProxy.open();
    database.host = new URL(tcpProxy.url).host;
    await server.kill();
    await server.start({ DATABASE_URL: database.href });
    let attempts = 0;
    player.page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => (attempts += Number(payload.includes('"act"')))),
    );
    await player.start('phone');

    tcpProxy.cut();
    const cutAt = performance.now();
    await player.tapAction('flip:a1');
    await expect(player.prompt).toHaveText('Reconnecting… your move will be sent.');
    await expect.poll(() => attempts, { timeout: 60_000 }).toBeGreaterThan(3);
    expect(attempts).toBeLessThan((performance.now() - cutAt) / 1000 + 2);
    tcpProxy.restore();
    await expectOneFlipThenPlayOn(server, player);
    tcpProxy.close();
  },
);

test.describe('with tokens that last four seconds', () => {
  test.use({ serverSettings: { AMBUSH_ACCESS_TOKEN_SECONDS: '4' } });

  test('an open table renews its token without dropping the socket', async ({ player }) => {
    await player.start('phone');
    const renewal = (): Promise<unknown> => player.page.waitForResponse('**/auth/refresh');
    const { access_token } = await player.session();
    let newSockets = 0;
    player.page.on('websocket', () => (newSockets += 1));
    await renewal();
    await renewal();
    await player.play('flip:a1');
    expect((await player.session()).access_token).not.toBe(access_token);
    expect(newSockets).toBe(0);
  });

  test('two tabs renew one session, also where the browser has no locks', async ({
    server,
    newPlayer,
  }) => {
    const player = await newPlayer({ baseURL: server.url.replace('127.0.0.1', HOME_NETWORK_HOST) });
    await player.start('phone');
    const otherTab = await player.page.context().newPage();
    await otherTab.goto(player.page.url());
    for (let renewal = 0; renewal < 2; renewal += 1) {
      const { access_token } = await player.session();
      await expect.poll(async () => (await player.session()).access_token).not.toBe(access_token);
    }
    await player.play('flip:a1');
    await expect(otherTab.getByRole('status')).toHaveText(/^(Red|Black) to play\./);
  });

  test('a phone that slept through the expiry, with its clock stopped, carries on', async ({
    server,
    tcpProxy,
    newPlayer,
  }) => {
    const player = await newPlayer({ baseURL: tcpProxy.url });
    player.allowError(FAILED_REQUESTS);
    player.allowError(/status of 401/);
    await player.page.clock.setFixedTime('2001-01-01');
    await player.start('phone');
    await player.untilInstalled();
    const { access_token, user } = await player.session();

    tcpProxy.cut();
    await server.untilRefused(access_token);
    await player.tapAction('flip:a1');
    tcpProxy.restore();
    await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectOneFlipThenPlayOn(server, player);

    await player.press('Back');
    await server.untilRefused((await player.session()).access_token);
    await player.press('My record');
    await expect(player.heading('Recent games')).toBeVisible();
    expect((await player.session()).user.id).toBe(user.id);
  });
});

test('a player who goes back home is away until they return, on the same socket', async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const sockets: WebSocket[] = [];
  host.page.on('websocket', (socket) => sockets.push(socket));
  await host.meet(friend, 'No clock');
  const away = friend.page.getByText('Away', { exact: true });
  await expect(away).toBeHidden();

  await host.press('Back');
  await expect(away).toBeVisible();

  await host.touch(host.page.getByRole('region', { name: 'Continue playing' }).getByRole('link'));
  await expect(away).toBeHidden();
  expect(sockets).toHaveLength(1);
});

test('a match started on one device continues on another', async ({ newPlayer }) => {
  const [phone, tablet] = [await newPlayer(), await newPlayer()];
  await phone.enter('register', 'Fern');
  await phone.start('bot');
  await playTurns(2, phone);

  await tablet.page.goto('/sign-in');
  await tablet.submitAccount('sign-in', ' ＦＥＲＮ ');
  await tablet.touch(
    tablet.page.getByRole('region', { name: 'Continue playing' }).getByRole('link'),
  );
  await expectBoardToShow(tablet, phone.match.view);
  await playTurns(1, tablet);

  await tablet.untilMatch((match) => match.turn === match.you);
  await expectBoardToShow(phone, tablet.match.view);
});

test('the clock is right although the phone’s own is years out and then jumps', async ({
  server,
  player,
}) => {
  await player.page.clock.setFixedTime('2009-02-13');
  await player.start('phone', '5 min');
  await player.play('flip:a1');
  await player.page.clock.setFixedTime('2041-07-01');

  const timer = player.page.getByRole('timer');
  await expect(timer).toHaveText(/^\s*4:5[0-7]$/);
  const [minutes = 0, seconds = 0] = (await timer.innerText()).split(':').map(Number);
  const truth = ((await onServer(server, player)).remaining_ms ?? 0) / 1000;
  expect(Math.abs(minutes * 60 + seconds - truth)).toBeLessThan(2.5);
});
