import { expect, test } from 'vitest';
import { sampleSeat, sampleSummary } from '../api/samples.testing';
import { matchRowState } from './match-rows';

test('a win that changed no record is not listed as a win', () => {
  const seats = [sampleSeat('fern', { uncounted: true }), sampleSeat('moss')];
  const result = { winners: [0], scores: [1, 0], reason: 'resignation' as const };
  const states = [0, 1].map((you) =>
    matchRowState(sampleSummary({ status: 'finished', seats, result, you })),
  );
  expect(states).toEqual(['uncounted', 'loss']);
});
