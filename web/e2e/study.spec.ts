import type { Replay } from '../src/api/types';
import type { View as ForestView } from '../src/games/forest-ambush/model';
import { en as replayWords } from '../src/replay/words.en';
import { en as words } from '../src/study/words.en';
import { ApiPlayer } from './support/api-player';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { expectBoardToShow } from './support/forest-ambush';
import { GomokuPlayer } from './support/gomoku';
import { tapMove } from './support/puzzles';

test('a replay of each card or animal game is played on, for either side', async ({
  player,
  server,
}) => {
  const { page } = player;
  const bramble = await ApiPlayer.register(server, 'Bramble');
  const best = page.getByRole('group', { name: words.bestMoves }).getByRole('button').first();
  const games = [
    ['dou-dizhu', 3],
    ['fantasy-kill', 2],
    ['forest-ambush', 2],
  ] as const;
  let id = '';
  for (const [game, seats] of games) {
    id = await bramble.playBots(game, seats, 3);
    await page.goto(`/replay/${id}?at=4`);
    await player.press(replayWords.study);
    await expect(player.prompt).toContainText(words.inGame(4));
    await player.touch(best);
    await expect(player.prompt).not.toContainText(words.inGame(4));
    await player.press(words.takeBack);
    await expect(player.prompt).toContainText(words.inGame(4));
  }

  const { frames } = await server.call<Replay>(`/matches/${id}/replay`);
  await player.press(words.line);
  await expect(player.control(words.line)).toHaveAttribute('aria-pressed', 'true');
  await player.press(words.line);
  await expectBoardToShow(player, frames[4] as ForestView);

  await player.press(replayWords.reveal);
  const bushes = page.getByRole('button', { name: /bush, (red|black)/ });
  const count = await bushes.count();
  await player.touch(bushes.first());
  await expect(bushes).toHaveCount(count - 1);
});

test('offline, a match’s mistakes are retried, and it is saved and opened again', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, t } = player;
  const gomoku = new GomokuPlayer(player);
  const device = await Device.of(player, server);
  await device.install();
  await device.disconnect();
  await gomoku.start('phone');
  // Both sides have a four, and Black misses the five.
  await gomoku.type('h8', 'g8', 'i8', 'a1', 'j8', 'a2', 'o1', 'a3', 'k8', 'a4', 'o15', 'l8');
  await player.resign();
  await player.press(t.result.review);
  await player.touch(page.getByRole('link', { name: /^Retry my/ }));

  const task = words.retry.task('O15');
  await expect(player.prompt).toContainText('You chose');
  while (!(await player.prompt.innerText()).includes(task)) await player.press(words.retry.skip);
  await player.audit('a mistake to retry');
  await gomoku.enter('a15');
  await expect(player.prompt).toContainText(words.retry.verdicts.poor);
  await player.press(t.common.retry);
  await tapMove(player, 'gomoku', 'l8');
  await expect(player.prompt).toContainText(words.retry.verdicts.best);
  await player.press(words.retry.done, replayWords.share.title);

  const files = [];
  for (const format of ['SGF', 'PSQ']) {
    files.push(await player.download(player.control(replayWords.saveAs(format))));
  }
  for (const text of files) {
    await page.goto('/games/gomoku/study');
    const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
    const choosing = page.waitForEvent('filechooser');
    await player.press(words.record.file);
    await (await choosing).setFiles({ name: 'game', mimeType: 'text/plain', buffer });
    await expect(gomoku.stones).toHaveCount(12);
    await expect(player.point('o15')).toHaveAccessibleName('O15, Black, move 11');
  }
});

test('a pasted list is kept while its fault is named, and its study survives a reload', async ({
  player,
}) => {
  const { page } = player;
  const gomoku = new GomokuPlayer(player);
  const { record } = words;
  await page.goto('/games/gomoku/study');
  await player.submit({ [record.paste]: '1. Ｈ８，i9 2. h8' }, record.open);
  await expect(page.getByRole('alert')).toHaveText(record.atMove(3, record.problems.occupied));
  await expect(player.field(record.paste)).toHaveValue('1. Ｈ８，i9 2. h8');

  await player.submit({ [record.paste]: 'h8 g8 i8 a1 j8 a3 k8 a5' }, record.open);
  await expect(player.control('L8 100% to win')).toBeVisible();
  await player.press(words.takeBack);
  await tapMove(player, 'gomoku', 'l8');
  await tapMove(player, 'gomoku', 'b2');
  await expect(page).toHaveURL(/at=7&moves=l8\+b2/);
  await page.reload();
  await expect(player.point('l8')).toHaveAccessibleName('L8, White, move 8');
  await player.press(words.toGame, replayWords.steps.next);
  await expect(player.point('a5')).toHaveAccessibleName(/White, move 8/);
  await expect(gomoku.stones).toHaveCount(8);

  await player.press(player.t.common.back);
  await expect(player.field(record.paste)).toHaveValue('h8 g8 i8 a1 j8 a3 k8 a5');
});
