import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { CourseWords, Lesson } from '../../src/match/course';
import type { Player } from './player';
import { tapMove } from './puzzles';
import { wordsOf } from './words';

export type ScriptedGame = 'gomoku' | 'dou-dizhu' | 'fantasy-kill';

export function lessonsOf(game: ScriptedGame): Lesson[] {
  const file = new URL(`../../src/games/${game}/lessons.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')) as Lesson[];
}

/** Makes the right move in the lesson on the screen, and waits for the praise. */
export async function learn(player: Player, game: ScriptedGame, lesson: Lesson): Promise<void> {
  const { courses, douDizhu } = wordsOf(player);
  const texts: CourseWords['lessons'] = courses[game].lessons;
  const { task = 'a task', done = 'praise' } = texts[lesson.id] ?? {};
  const [action = ''] = Object.keys(lesson.answers);
  await expect(player.prompt).toHaveText(task);
  await player.finishAnimations();
  // A guided lesson has chosen the cards already.
  if (action === 'bid:3') await player.press(douDizhu.actions.bid(3));
  else if (!lesson.isGuided || game === 'gomoku') await tapMove(player, game, action);
  else if (game === 'dou-dizhu') await player.press(douDizhu.actions.play);
  else await player.touch(player.page.locator(`[data-cell="${action.slice(-2)}"]`));
  await expect(player.prompt).toContainText(done);
}
