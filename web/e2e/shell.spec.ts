import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOME_NETWORK_HOST } from '../scripts/chromium.js';
import { expect, test } from './support/fixtures';
import { INSTALL_TIMEOUT_MS } from './support/until';

test.use({ serviceWorkers: 'allow' });

test('Back, Forward and deep links lead where they should', async ({ player }) => {
  const { page } = player;
  await player.start('phone');
  const table = page.url();
  await page.goBack();
  await expect(player.heading('Continue playing')).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL(table);
  await expect(player.point('a1')).toBeVisible();

  await page.goto('/games/forest-ambush/help');
  await player.press('Back');
  await expect(page).toHaveURL('/');
  await page.goto('/match/no-such-match');
  await expect(page.getByRole('alert')).toHaveText(
    'This game does not exist. Please check the link.',
  );
  await page.goto('/games/chess/new');
  await expect(page.getByRole('alert')).toHaveText('That could not be found.');
});

test('a game’s code loads only when it is opened, under a strict policy', async ({ newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: 'block' });
  const scripts: string[] = [];
  player.page.on('request', (request) =>
    scripts.push(...(/game-.*\.js/.exec(request.url()) ?? [])),
  );
  const response = await player.page.goto('/', { waitUntil: 'networkidle' });
  const policy = response?.headers()['content-security-policy'];
  expect(policy).toContain(
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';",
  );
  expect(scripts).toHaveLength(0);
  await player.open('forest-ambush', 'Rules');
  await expect(player.heading('Who eats whom')).toBeVisible();
  expect(scripts).toHaveLength(1);
});

test('the installed shell opens without the server, says so, and recovers', async ({
  tcpProxy,
  newPlayer,
}) => {
  const player = await newPlayer({ baseURL: tcpProxy.url });
  const { page } = player;
  player.allowError(/net::ERR_/);
  await page.goto('/');
  await player.untilInstalled();
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test's browser is a private one, which is the only objection allowed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const description = await page.goto('/openapi.json');
  expect(description?.fromServiceWorker()).toBe(false);

  tcpProxy.cut();
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('You are offline.');
  await player.audit('offline');
  await player.press('Learn to play');
  await player.touch(player.point('c2'));
  await expect(player.prompt).toContainText('A lion!');

  await player.press('Back');
  await player.open('forest-ambush', 'Play the computer');
  await expect(player.control('Start')).toBeVisible();
  tcpProxy.restore();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a deploy is picked up, but not before the player is back at home', async ({
  server,
  newPlayer,
}) => {
  // Stands in front of the server, and once `deployed` hands out a changed page and worker.
  let deployed = false;
  const front = createServer(async ({ url = '', method }, response) => {
    // The only POST asks whether a cookie holds a session, and none does.
    if (method === 'POST') return response.writeHead(204).end();
    const answer = await fetch(server.url + url);
    let body: Buffer | string = Buffer.from(await answer.arrayBuffer());
    if (deployed && url === '/sw.js') body = String(body).replace('","url":"index.html"', 'new$&');
    if (deployed && url.startsWith('/index.html'))
      body = String(body).replace('<body', '<body id="new"');
    response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type') ?? '' });
    return response.end(body);
  });
  await once(front.listen(0, '127.0.0.1').unref(), 'listening');
  const player = await newPlayer({
    baseURL: `http://127.0.0.1:${(front.address() as AddressInfo).port}`,
  });
  const { page } = player;
  await page.goto('/');
  await player.untilInstalled();
  await player.press('About');
  await player.field('Your message').fill('Half a thought');

  deployed = true;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isWaiting = async (): Promise<boolean> =>
    Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting), { timeout: INSTALL_TIMEOUT_MS }).toBe(true);
  await expect(page.locator('#new')).toHaveCount(0);

  await player.press('Back');
  await expect(page.locator('#new')).toHaveCount(1);
  await page.waitForLoadState('networkidle');
  front.close();
});

test('inviting, copying and playing work over plain HTTP on a home network', async ({
  server,
  newPlayer,
}) => {
  const baseURL = server.url.replace('127.0.0.1', HOME_NETWORK_HOST);
  const [host, friend] = [await newPlayer({ baseURL }), await newPlayer({ baseURL })];
  await host.create('friend');
  const withheld = await host.page.evaluate(() =>
    [navigator.serviceWorker, navigator.clipboard, crypto.randomUUID].map((api) => typeof api),
  );
  expect(withheld).toEqual(['undefined', 'undefined', 'undefined']);

  await host.press('Copy link');
  await expect(host.control('Copied!')).toBeVisible();
  await friend.page.goto('/join');
  await friend.field('Code or link').press('ControlOrMeta+V');
  await expect(friend.field('Code or link')).toHaveValue(`${baseURL}/join/${host.match.code}`);
  await friend.press('Find', 'Join as guest');
  await Promise.all([host.skipSpinner(), friend.skipSpinner()]);
  await (host.match.turn === 0 ? host : friend).play('flip:a1');
  for (const player of [host, friend])
    await expect(player.point('a1')).toHaveAccessibleName(/red|black/);
});
