import { expect, test } from 'vitest';
import { roundsOf } from './rounds';

const begun = { rounds: 5, started_at: '2027-01-01T09:00:00Z' };

test('a Swiss has the rounds that were asked for until its field is known', () => {
  const unstarted = { rounds: 5, round: 0, last_round: 1, started_at: null };
  expect(roundsOf({ ...unstarted, status: 'waiting' })).toBe(5);
  expect(roundsOf({ ...unstarted, status: 'finished' })).toBe(5);
  expect(roundsOf({ ...begun, status: 'running', round: 1, last_round: 3 })).toBe(3);
  expect(roundsOf({ ...begun, status: 'finished', round: 3 })).toBe(3);
});

test('an arena has no number of rounds, however often it has paired', () => {
  expect(roundsOf({ ...begun, rounds: null, status: 'finished', round: 12 })).toBeNull();
});
