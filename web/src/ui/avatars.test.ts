import { expect, test } from 'vitest';
import { assignAvatars } from './avatars';

test('players keep their own faces, but no two at a table share one', () => {
  expect(assignAvatars(['a', 'c'])).toEqual([1, 3]);
  expect(assignAvatars(['c', 'c', 'g'])).toEqual([3, 0, 1]);
});
