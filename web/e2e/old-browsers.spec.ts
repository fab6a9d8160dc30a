import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { makeOld, serveChanged } from './support/old-browser';
import type { Player } from './support/player';
import { GAME_IDS, sitDown, TAKE_TURN } from './support/turns';

const SCREENS = [
  { width: 640, height: 360 },
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];
/** Dou Dizhu's cards are sized by the felt without container units, and by the hand with them. */
const TOLERANCE_PIXELS = 3;
const TOO_OLD = ['This browser is too old', '浏览器版本太旧了'];

/** The size of each container of the table, and of everything in it that can be played. */
function sizesOn(page: Page): Promise<number[]> {
  return page
    .locator('[data-container], [data-point], [data-cell], [data-card]')
    .evaluateAll((parts) => parts.flatMap((part) => [part.clientWidth, part.clientHeight]));
}

async function expectSizes(page: Page, expected: number[]): Promise<void> {
  const difference = async (): Promise<number> => {
    const sizes = await sizesOn(page);
    return Math.max(...expected.map((size, index) => Math.abs(size - (sizes[index] ?? Infinity))));
  };
  await expect.poll(difference).toBeLessThanOrEqual(TOLERANCE_PIXELS);
}

async function expectOnlyTooOldMessage({ page }: Player): Promise<void> {
  await page.goto('/');
  await expect(page.getByRole('heading')).toHaveText(TOO_OLD);
  await expect(page.getByText('iOS 15.4')).toHaveCount(2);
  await expect(page.locator('a, button')).toHaveCount(0);
}

for (const game of GAME_IDS) {
  test(`${game} looks the same and plays in the oldest browsers`, async ({ player }) => {
    const { page } = player;
    await player.createOf(game, 'bot', 'Easy');
    await sitDown(player, game);
    await player.untilMatch(({ legal }) => legal.length > 0);
    // The table now has no move left to show, as it will not after the next reload.
    await page.reload();
    await page.locator('[data-point], [data-card]').first().waitFor();
    const sizes = new Map<(typeof SCREENS)[number], number[]>();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      sizes.set(screen, await sizesOn(page));
    }

    await makeOld(page);
    await page.reload();
    const kept = await page.evaluate(() => [
      'toReversed' in [],
      'Segmenter' in Intl,
      'inert' in document.body,
      getComputedStyle(document.body).getPropertyValue('--cqw') === '1cqw',
    ]);
    expect(kept).toEqual([false, false, false, false]);
    for (const [screen, expected] of sizes) {
      await page.setViewportSize(screen);
      await expectSizes(page, expected);
    }

    for (let turn = 0; turn < 3; turn += 1) {
      await player.untilMatch(({ legal }) => legal.length > 0);
      await TAKE_TURN[game](player);
    }
    await player.audit(game);
  });
}

test('without inert, a paused board still takes no key', async ({ player }) => {
  const { page } = player;
  await makeOld(page);
  await player.createOf('fantasy-kill', 'bot', 'Easy');
  await sitDown(player, 'fantasy-kill');
  await player.untilMatch(({ legal }) => legal.length > 0);
  const card = page.locator('.near-hand button').first();
  await player.press('More', 'Pause');
  await expect(page.locator('[aria-hidden=true] .mat')).toBeVisible();
  // The attribute itself still works in Chromium.
  await page.locator('[inert]').evaluate((board) => board.removeAttribute('inert'));
  await card.press('Enter');
  await expect(card).toHaveAttribute('aria-pressed', 'false');

  await player.touch(player.control('Resume').first());
  await expect(page.locator('[aria-hidden=true] .mat')).toHaveCount(0);
  await card.press('Enter');
  await expect(card).toHaveAttribute('aria-pressed', 'true');
});

test('where the policy’s word for WebAssembly is unknown, the app says so', async ({
  newPlayer,
}) => {
  // Chromium takes a page that the test has changed for one from the internet.
  const permissions = ['local-network-access'];
  const player = await newPlayer({ permissions });
  const { page } = player;
  await page.route(
    ({ pathname }) => !/\.|^\/api/.test(pathname),
    async (route) => {
      const response = await route.fetch();
      const headers = response.headers();
      const policy = headers['content-security-policy']?.replace(" 'wasm-unsafe-eval'", '') ?? '';
      await route.fulfill({ response, headers: { ...headers, 'content-security-policy': policy } });
    },
  );
  await page.goto('/options');
  await expect(page.getByText('This browser cannot run games offline.')).toBeVisible();
  await page.goto('/games/gomoku/board');
  await expect(page.getByRole('alert')).toContainText('This browser cannot run this part');
  await expect(player.control('Home')).toBeVisible();

  await player.createOf('gomoku', 'bot', 'Easy');
  await sitDown(player, 'gomoku');
  await TAKE_TURN.gomoku(player);
});

test('an older browser gets a plain message, whether or not it can parse the app', async ({
  player,
}) => {
  const { page } = player;
  await page.addInitScript(() => Reflect.deleteProperty(Object, 'hasOwn'));
  await expectOnlyTooOldMessage(player);

  player.allowError(/^uncaught/);
  await page.route('**/assets/index-*.js', (route) => serveChanged(route, (js) => `${js} @ @`));
  await expectOnlyTooOldMessage(player);
});

test('Firefox 114 gets the message, and 115 the app', async ({ newPlayer }) => {
  const firefox = (version: number): Promise<Player> =>
    newPlayer({ userAgent: `Mozilla/5.0 (Android 10; Mobile) Gecko/1.0 Firefox/${version}.0` });
  const older = await firefox(114);
  await expectOnlyTooOldMessage(older);
  await older.audit('too-old');

  const supported = await firefox(115);
  await supported.page.goto('/');
  await expect(supported.control('Play as guest')).toBeVisible();
  await expect(supported.page.locator('.failure')).toHaveCount(0);
});
