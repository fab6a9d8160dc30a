import { describe, expect, test } from 'vitest';
import { dailyPuzzle, GRADES, nextPuzzle, suitableGrade } from './choice';

const PUZZLES = GRADES.flatMap((grade) =>
  [...'abcdefghij'].map((letter) => ({ id: `${letter}${grade}`, grade })),
);

/** Ids with spaces between: those solved at the first try, and those solved with help. */
function solved(firstTry: string, helped = ''): Map<string, number> {
  const withStars = (ids: string, stars: number): [string, number][] =>
    ids
      .split(' ')
      .filter(Boolean)
      .map((id) => [id, stars]);
  return new Map([...withStars(firstTry, 3), ...withStars(helped, 1)]);
}

describe('the daily puzzle', () => {
  test('lasts from midnight to midnight on the player’s calendar', () => {
    const at = (day: number, hour: number, minute: number): unknown =>
      dailyPuzzle(PUZZLES, new Date(2027, 2, day, hour, minute));
    expect(at(14, 0, 0)).toBe(at(14, 23, 59));
    expect(at(15, 0, 0)).not.toBe(at(14, 23, 59));
  });

  test('goes through all but the hardest before any comes again', () => {
    const days = Array.from({ length: 40 }, (_, day) =>
      dailyPuzzle(PUZZLES, new Date(2027, 11, 10 + day)),
    );
    expect(new Set(days)).toEqual(new Set(PUZZLES.filter(({ grade }) => grade < 5)));
  });
});

test.each([
  ['a newcomer starts at the first', solved(''), 1],
  ['two first tries are not enough', solved('a1 b1'), 1],
  ['three are', solved('a1 b1 c1'), 2],
  ['help calls for more of them', solved('a1 b1 c1', 'd1 e1'), 1],
  ['help alone never raises it', solved('', 'a1 b1 c1 d1 e1 f1 g1 h1'), 1],
  ['a strong player need not climb from the bottom', solved('a4 b4 c4'), 5],
  ['one lucky daily puzzle changes nothing', solved('a4'), 1],
  ['the top is the top', solved('a5 b5 c5'), 5],
  ['someone who struggles gets an easier one', solved('a1 b1 c1', 'a2 b2 c2'), 1],
  ['and then tries again', solved('a1 b1 c1 d1', 'a2 b2 c2'), 2],
])('the suitable grade: %s', (_, stars, grade) => {
  expect(suitableGrade(PUZZLES, stars)).toBe(grade);
});

describe('the next puzzle', () => {
  test('is the first unsolved one of the grade', () => {
    expect(nextPuzzle(PUZZLES, solved('a2', 'b2'), 2)?.id).toBe('c2');
  });

  test('follows a skipped one, and goes round at the end of the grade', () => {
    expect(nextPuzzle(PUZZLES, solved(''), 2, 'c2')?.id).toBe('d2');
    expect(nextPuzzle(PUZZLES, solved('a2'), 2, 'j2')?.id).toBe('b2');
  });

  test('is a harder one once the grade is used up', () => {
    expect(nextPuzzle(PUZZLES, solved('a2 b2 c2 d2 e2 f2 g2 h2 i2 j2'), 2)?.id).toBe('a3');
  });

  test('is a solved one only when all are', () => {
    const all = solved(PUZZLES.map(({ id }) => id).join(' '));
    expect(nextPuzzle(PUZZLES, all, 5, 'a5')?.id).toBe('b5');
    all.delete('c1');
    expect(nextPuzzle(PUZZLES, all, 5, 'a5')?.id).toBe('c1');
  });
});
