import { expect, test } from 'vitest';
import { formatClock } from './time';

test.each([
  [-300, '0:00'],
  [1, '0:01'],
  [29_400, '0:30'],
  [59_001, '1:00'],
  [3_599_000, '59:59'],
  [86_400_000, '24:00:00'],
])('%i ms reads %s', (milliseconds, face) => {
  expect(formatClock(milliseconds)).toBe(face);
});
