import { dailyPuzzle } from '../src/puzzles/choice';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { PuzzleSolver } from './support/puzzles';

test('offline, each game’s puzzle refutes a wrong move and is then solved', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, t } = player;
  const device = await Device.of(player, server);
  await device.install();
  await device.disconnect();

  for (const game of ['gomoku', 'forest-ambush', 'dou-dizhu', 'fantasy-kill'] as const) {
    const solver = new PuzzleSolver(player, game);
    const { words, puzzles } = solver;
    await page.goto(`/games/${game}/puzzles`);
    await player.press(words.next);
    expect((await solver.shown()).grade).toBe(1);

    const refutation = await solver.slip();
    await expect(player.prompt).toHaveText(words.refuting);
    if (game === 'gomoku') {
      const { moves } = refutation.at(-1)?.view as { moves: string[] };
      await expect(page.locator('.board .stone')).toHaveCount(moves.length);
    }
    await player.press(t.common.retry);
    await solver.solve();
    await expect(page.getByRole('img', { name: /^1 .*star/ })).toBeVisible();
    await player.press(t.common.back);
    await expect(page.getByText(words.solvedCount(1, puzzles.length))).toBeVisible();
  }
});

test('the daily puzzle follows the calendar, and a first try earns three stars', async ({
  newPlayer,
}) => {
  const player = await newPlayer({ locale: 'zh-CN', timezoneId: 'Asia/Shanghai' });
  const solver = new PuzzleSolver(player, 'gomoku');
  // It is the 2nd there already.
  await player.page.clock.setFixedTime('2027-03-01T20:00:00Z');
  await player.page.goto('/games/gomoku/puzzles');
  await player.press(solver.words.daily);
  const daily = await solver.shown();
  expect(daily).toBe(dailyPuzzle(solver.puzzles, new Date(2027, 2, 2)));
  await solver.solve();
  await expect(player.page.getByRole('img', { name: /3 颗星/ })).toBeVisible();

  await player.press(solver.words.next);
  expect(await solver.shown()).not.toBe(daily);
  await player.press(player.t.common.back);
  await expect(player.page.getByRole('link', { name: /每日一题.*3 颗星/ })).toBeVisible();
});
