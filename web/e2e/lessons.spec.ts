/** Forest Ambush's lessons are in `board.spec.ts`. */

import { expect, test } from './support/fixtures';
import { learn, lessonsOf } from './support/lessons';
import { tapMove } from './support/puzzles';
import { addLocalVoice, recordSpeech } from './support/speech';
import { wordsOf } from './support/words';

for (const game of ['gomoku', 'dou-dizhu', 'fantasy-kill'] as const) {
  test(`every lesson of ${game} is learnt on the real board`, async ({ player }) => {
    const lessons = lessonsOf(game);
    await player.page.goto('/');
    await player.open(game, 'Learn to play');
    for (const lesson of lessons) {
      await learn(player, game, lesson);
      await player.press(lesson === lessons.at(-1) ? 'Finish' : 'Next');
    }
    await expect(player.page.locator('.progress .earned')).toHaveCount(lessons.length);
    await player.press('Play the computer');
    await expect(player.control('Start')).toBeVisible();
  });
}

test('a lesson is read by a voice on the device, and a miss points the move out', async ({
  player,
}) => {
  const { page } = player;
  const { lessons, follow } = wordsOf(player).courses.gomoku;
  const spoken = await recordSpeech(page);
  await page.goto('/games/gomoku/tutorial');
  await player.press('Next', 'Next');
  await expect(player.prompt).toHaveText(lessons.diagonal.task);
  await expect(player.control('Read aloud')).toBeHidden();
  await addLocalVoice(page);
  await player.press('Read aloud');

  await expect(page.locator('.guide')).toBeHidden();
  await tapMove(player, 'gomoku', 'c3');
  await expect(player.prompt).toHaveText(follow);
  await expect(page.locator('.guide')).toBeVisible();
  await tapMove(player, 'gomoku', 'j10');
  await expect.poll(() => spoken.at(-1)).toBe(`en-GB: ${lessons.diagonal.done}`);
  expect(spoken.slice(0, 2)).toEqual([`en-GB: ${lessons.diagonal.task}`, `en-GB: ${follow}`]);
});
