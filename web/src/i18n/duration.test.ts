import { expect, test } from 'vitest';
import { timeLeftText } from './duration';
import { en } from './en';

test.each([
  [-5, '0 seconds'],
  [50 * 60, '50 minutes'],
  [3 * 3600 + 1, '3 hours'],
  [25 * 3600, '25 hours'],
  [49 * 3600, '2 days'],
  [14 * 86_400 - 1, '14 days'],
])('%d seconds to a deadline are %s', (seconds, text) => {
  expect(timeLeftText(en, seconds)).toBe(text);
});
