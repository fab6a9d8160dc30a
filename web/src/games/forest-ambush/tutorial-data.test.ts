import { expect, test } from 'vitest';
import { areConnected, LINES, pointAt, positionOf } from './geometry';
import { readMove } from './model';
import { LESSONS } from './tutorial-data';
import { en } from './words.en';
import { zh } from './words.zh';

test('the board is drawn with 56 lines, and a1 at the bottom left', () => {
  expect(LINES).toHaveLength(56);
  expect(positionOf('a1')).toEqual({ x: 0, y: 4 });
  expect([pointAt({ x: 4, y: 0 }), pointAt({ x: 5, y: 0 })]).toEqual(['e5', null]);
});

test.each(LESSONS)('in the lesson $id, the drawn lines are those that the rules use', (lesson) => {
  const moves = [...lesson.legal, ...Object.keys(lesson.refusals)].map(readMove);
  for (const [point, piece] of Object.entries(lesson.view.board)) {
    const byRules = moves.filter(({ from }) => from === point).map(({ to }) => to);
    const drawn = [...new Set(LINES.flat())].filter((other) => areConnected(point, other));
    expect(byRules.sort()).toEqual(piece?.startsWith('red') ? drawn.sort() : []);
  }
});

test.each([en, zh])('every lesson and every refusal in the script has its words', (words) => {
  expect(Object.keys(words.tutorial.lessons)).toEqual(LESSONS.map(({ id }) => id));
  const reasons = LESSONS.flatMap(({ refusals }) => Object.values(refusals));
  expect(Object.keys(words.refusals)).toEqual(expect.arrayContaining(reasons));
});
