/** The lessons' script. The rules play it out, and `npx vitest run lessons.test -u` saves that. */

import { expect, test } from 'vitest';
import { refusalOf } from '../../api/error';
import type { Frame, Goal } from '../../engine/calls';
import { askRules } from '../../engine/module.testing';
import type { Lesson } from '../../match/course';
import { lessonFile } from '../../match/course.testing';
import { positionOf } from './geometry';
import { en } from './lesson-words.en';

interface Script {
  id: keyof typeof en.lessons;
  /** Black's and White's stones by turns. */
  stones: string;
  /** Each right move, and White's reply if there is one. */
  lines: string[];
  /** What the right moves force. */
  goal?: Goal;
  isGuided?: boolean;
  rule?: string;
}

const win = (moves: number): Goal => ({ kind: 'win', moves });
const defend = (moves: number): Goal => ({ kind: 'defend', moves });
const TWO_PAIRS = 'f8 e11 g8 j6 h9 k10 h10 f5';

const SCRIPT: Script[] = [
  { id: 'place', stones: '', lines: ['h8 i9'], isGuided: true },
  { id: 'five', stones: 'f8 e8 g8 g7 h8 h9 i8 i7', lines: ['j8'], goal: win(1), isGuided: true },
  { id: 'diagonal', stones: 'f6 e5 g7 g8 h8 h7 i9 i8', lines: ['j10'], goal: win(1) },
  { id: 'block_four', stones: 'g5 g6 h8 g7 i7 g8 j9 g9', lines: ['g10'], goal: defend(1) },
  { id: 'open_four', stones: 'g8 g7 h8 h10 i8 j6', lines: ['j8 k8', 'f8 e8'], goal: win(2) },
  { id: 'block_three', stones: 'h8 g9 g6 h9 k7 i9', lines: ['j9', 'f9'], goal: defend(2) },
  { id: 'double_three', stones: TWO_PAIRS, lines: ['h8 i8'], goal: win(3), isGuided: true },
  { id: 'four_three', stones: 'e8 d8 f8 e11 g8 j5 h9 k10 h10 f5', lines: ['h8 i8'], goal: win(3) },
  { id: 'forbidden', stones: TWO_PAIRS, lines: ['h8'], rule: 'renju', isGuided: true },
];

const pointsIn = (text: string): string[] => text.split(' ').filter(Boolean);

function frameAfter({ stones, rule = 'freestyle' }: Script, more: string[]): Frame {
  const start = { game: 'gomoku', options: { rule }, entries: [] };
  return askRules('study', { start, moves: [...pointsIn(stones), ...more] }).position;
}

function playOut(script: Script): Lesson {
  const { id, rule = 'freestyle', isGuided = false } = script;
  const position = frameAfter(script, []);
  const lesson: Lesson = { id, options: { rule }, position, answers: {}, refusals: {}, isGuided };
  for (const line of script.lines.map(pointsIn)) {
    const [move = ''] = line;
    try {
      const frames = line.map((_, index) => frameAfter(script, line.slice(0, index + 1)));
      lesson.answers[move] = frames.map((frame) => ({ ...frame, legal: [] }));
    } catch (error) {
      lesson.answers[move] = [];
      lesson.refusals[move] = refusalOf(error).reason ?? '';
    }
  }
  return lesson;
}

/** The exact search refutes a move that misses the goal, and refuses to refute one that does not. */
function reaches(goal: Goal, { options, position: { view } }: Lesson, move: string): boolean {
  const puzzle = { id: '', grade: 1, options, seat: 0, view, goal, solution: ['none'] };
  try {
    const { frames } = askRules('puzzle', { game: 'gomoku', puzzle, moves: [move] });
    return Boolean(frames[0]?.result?.winners.includes(0));
  } catch (error) {
    expect(refusalOf(error).detail).toContain('second solution');
    return true;
  }
}

function isNear(point: string, moves: string[]): boolean {
  const { x, y } = positionOf(point);
  return moves.map(positionOf).some((it) => Math.abs(it.x - x) <= 2 && Math.abs(it.y - y) <= 2);
}

test('the lessons are what the rules make of the script', async () => {
  expect(SCRIPT.map(({ id }) => id)).toEqual(Object.keys(en.lessons));
  await expect(lessonFile(SCRIPT.map(playOut))).toMatchFileSnapshot('lessons.json');
});

test.each(SCRIPT)('in $id, Black is to move, and only the forbidden point is refused', (script) => {
  const { position, refusals } = playOut(script);
  expect(position.turn).toBe(0);
  expect(refusals).toEqual(script.id === 'forbidden' ? { h8: 'double_three' } : {});
});

const PROVED = SCRIPT.flatMap(({ goal, ...script }) => (goal ? [{ ...script, goal }] : []));

test.each(PROVED)('in $id, the right moves reach the goal, and none near them does', (script) => {
  const lesson = playOut(script);
  const rightMoves = Object.keys(lesson.answers);
  const near = lesson.position.legal.filter((point) => isNear(point, rightMoves));
  const tried = script.isGuided ? rightMoves : near;
  const reaching = tried.filter((move) => reaches(script.goal, lesson, move));
  expect(reaching.sort()).toEqual(rightMoves.sort());
});
