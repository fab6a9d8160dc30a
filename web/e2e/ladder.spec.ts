/** The ladder, and the stars that follow a player from device to device. */

import { en as characters } from '../src/ladder/characters.en';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';
import { rungTile, winAtGomoku } from './support/ladder';
import { learn, lessonsOf } from './support/lessons';
import { PuzzleSolver } from './support/puzzles';
import { wordsOf } from './support/words';

test('offline and in Chinese: a lesson, a rung and a puzzle, whose stars reach a second device', async ({
  server,
  newPlayer,
}) => {
  const first = await newPlayer({ locale: 'zh-CN', serviceWorkers: 'allow' });
  const { page, t } = first;
  const { ladder } = wordsOf(first);
  const [device, solver] = [await Device.of(first, server), new PuzzleSolver(first, 'gomoku')];
  await first.enter('register', '小狐狸');
  await device.install();
  await device.disconnect();

  await page.goto('/');
  await first.open('gomoku', t.home.tutorial);
  for (const lesson of lessonsOf('gomoku').slice(0, 1)) await learn(first, 'gomoku', lesson);

  await first.press(t.common.back, t.modes.bot);
  await expect(rungTile(first, '小露珠', 0)).toBeChecked();
  await first.press(t.newMatch.start);
  await winAtGomoku(first);
  await expect(page.getByRole('img', { name: t.common.stars(3, 3) })).toBeVisible();
  await first.audit('a rung that is won');

  // A hint on the device must count as one on the server does.
  await first.press(ladder.next('云朵'));
  await first.untilMatch(({ ladder }) => ladder?.level === 'rung2');
  await first.press(t.table.hint);
  await first.untilMatch(({ ladder }) => ladder?.aided === true);
  await winAtGomoku(first);
  await expect(first.prompt).toHaveText(ladder.forMore.undo);

  await page.goto('/');
  await first.open('gomoku', t.home.puzzles);
  await first.press(solver.words.next);
  await solver.solve();

  await device.reconnect();
  const { access_token } = await first.session();
  const stored = async (): Promise<number> => {
    const headers = { Authorization: `Bearer ${access_token}` };
    const answer = await fetch(`${server.url}/api/v1/me/progress`, { headers });
    return ((await answer.json()) as { items: unknown[] }).items.length;
  };
  await expect.poll(stored).toBe(4);

  const second = await newPlayer({ locale: 'zh-CN' });
  await second.enter('sign-in', '小狐狸');
  await second.open('gomoku', t.modes.bot);
  await expect(rungTile(second, '小露珠', 3)).toBeVisible();
  await expect(rungTile(second, '云朵', 1)).toBeVisible();
  await expect(rungTile(second, '气球', 0)).toBeChecked();
  await second.press(t.common.back, t.home.tutorial);
  await expect(second.page.locator('.progress .earned')).toHaveCount(1);
  await second.press(t.common.back, t.home.puzzles);
  const solved = solver.words.solvedCount(1, solver.puzzles.length);
  await expect(second.page.getByText(solved)).toBeVisible();
});

test('any rung can be chosen, and its character talks until it is muted', async ({ player }) => {
  const { page } = player;
  const { greeting = '', afterWin = '', style = '' } = characters.gomoku?.[3] ?? {};
  await page.goto('/games/gomoku/new');
  await player.touch(rungTile(player, 'Kite', 0));
  await expect(page.getByText(style)).toBeVisible();
  await player.press('Start');
  await expect(page.getByRole('region', { name: 'White: Kite' })).toContainText('Computer');
  await expect(page.locator('.bubble')).toHaveText(greeting);
  await new GomokuPlayer(player).tap('h8');
  await player.resign();
  await expect(page.locator('.bubble')).toHaveText(afterWin);

  await player.press('About Kite', 'Mute everyone');
  await player.audit('a character');
  await player.press('Close', 'Play again');
  await expect(player.prompt).toContainText('Your turn');
  expect(await page.locator('.bubble').count()).toBe(0);
  await player.press('Back');
  await page.goto('/');
  await expect(page.getByText('With Kite (computer)')).toBeVisible();
});

test('stars from signed-out play go to a new guest, and an account is asked', async ({
  player,
}) => {
  const { page } = player;
  const earned = page.locator('.progress .earned');
  await page.goto('/about');
  await page.evaluate(() => (localStorage['ambush.tutorial'] = '{"learnt":["flip","step"]}'));
  await player.becomeGuest();
  await player.open('forest-ambush', 'Learn to play');
  await expect(earned).toHaveCount(2);

  await page.goto('/account');
  await player.press('Sign out', 'Sign out');
  await page.goto('/games/forest-ambush/tutorial');
  await player.touch(player.point('c2'));
  await expect(earned).toHaveCount(1);
  await player.enter('register', 'Bramble');
  await expect(page.getByText('3 stars were earned here')).toBeVisible();
  await player.press('Add to my record', 'Learn to play');
  await expect(earned).toHaveCount(1);
});
