import { expect, test } from 'vitest';
import { nearestPoint, readPoint } from './geometry';

test.each([
  ['h8', 'h8'],
  [' O15 ', 'o15'],
  ['Ｉ\u3000１０', 'i10'],
  ['a01', 'a1'],
  ['p3', null],
  ['a16', null],
  ['a0', null],
  ['h1 0', null],
  ['8h', null],
  ['', null],
])('"%s" reads as %s', (typed, point) => {
  expect(readPoint(typed)).toBe(point);
});

test.each([
  [0, 0, 'a15'],
  [7.49, 6.51, 'h8'],
  [7.51, 6.49, 'i9'],
  [-1, 15, 'a1'],
  [15, -1, 'o15'],
  [-1.2, 7, null],
  [7, 15.2, null],
])('a finger at %d, %d means %s', (x, y, point) => {
  expect(nearestPoint({ x, y })).toBe(point);
});
