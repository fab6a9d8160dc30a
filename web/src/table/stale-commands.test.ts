import { expect, test } from 'vitest';
import { nextStepAfterStale } from './stale-commands';

test.each([
  ['the other side moved', { seq: 8, actions: 6 }, 'repeat'],
  ['the other side made a choice that counts for two', { seq: 8, actions: 7 }, 'repeat'],
  ['it had worked already', { seq: 8, actions: 4 }, 'done'],
  ['it had worked, and play went on elsewhere', { seq: 10, actions: 6 }, 'give-up'],
  ['the other side resigned', { seq: 8, actions: 5 }, 'give-up'],
])('a stale undo, when %s', (_, now, next) => {
  expect(nextStepAfterStale('offer_undo', { seq: 7, actions: 5 }, now)).toBe(next);
});

test('a stale resignation is repeated even after an undo', () => {
  expect(nextStepAfterStale('resign', { seq: 7, actions: 5 }, { seq: 8, actions: 4 })).toBe(
    'repeat',
  );
});
