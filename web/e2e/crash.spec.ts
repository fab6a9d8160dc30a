import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';
import { TAKE_TURN, sitDown } from './support/turns';

test('a crash while drawing shows the error screen, and Reload returns to the game', async ({
  newPlayer,
}) => {
  const player = await newPlayer({ locale: 'zh-CN' });
  const { page } = player;
  player.allowError(/The app crashed/);
  await player.createOf('dou-dizhu', 'bot', player.t.levels.easy);
  await sitDown(player, 'dou-dizhu');
  await page.goto('/');
  // The table cannot lay out a hand without it.
  await page.evaluate(() => Reflect.deleteProperty(Array.prototype, 'reverse'));
  await player.touch(page.locator('a[href^="/match/"]').first());

  await expect(player.heading('出错了')).toBeVisible();
  await expect(player.control('回首页')).toBeVisible();
  await player.press('重新加载');
  await expect(page.locator('[data-card]').first()).toBeVisible();
  await TAKE_TURN['dou-dizhu'](player);
});

test('an error in one of the app’s handlers shows it too, and another script’s does not', async ({
  player,
}) => {
  const { page } = player;
  player.allowError(/^uncaught/);
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('phone');
  const thrown = page.waitForEvent('pageerror');
  await page.evaluate(() =>
    setTimeout(() => {
      throw new Error('An extension failed.');
    }),
  );
  await thrown;
  await gomoku.tap('h8');

  await page.evaluate(() => Reflect.deleteProperty(History.prototype, 'pushState'));
  await player.press('Options');
  await expect(player.heading('Something went wrong')).toBeVisible();
  await player.audit('crash');
  await player.press('Reload');
  await expect(gomoku.stones).toHaveCount(1);
});

test('an app that fails to load offers Reload in both languages', async ({ player }) => {
  const { page } = player;
  player.allowError(/net::ERR_/);
  await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await expect(page.getByRole('heading')).toHaveText(['Something went wrong', '出错了']);

  await player.press('Reload · 重新加载');
  await expect(player.control('Play as guest')).toBeVisible();
  await expect(page.locator('.failure')).toHaveCount(0);
});
