import { expect, test } from 'vitest';
import { dealFaces } from './faces';

test('players keep their own faces, but no two at a table share one', () => {
  expect(dealFaces(['a', 'c'])).toEqual([1, 3]);
  expect(dealFaces(['c', 'c', 'g'])).toEqual([3, 0, 1]);
});
