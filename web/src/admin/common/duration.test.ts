import { expect, test } from 'vitest';
import { durationParts } from './duration';

test.each([
  [0, '0 seconds'],
  [2.34, '2.3 seconds'],
  [42.4, '42 seconds'],
  [59.6, '1 minutes 0 seconds'],
  [754, '12 minutes 34 seconds'],
  [7_190, '2 hours 0 minutes'],
])('%d seconds are %s', (seconds, spoken) => {
  expect(durationParts(seconds).flat().join(' ')).toBe(spoken);
});
