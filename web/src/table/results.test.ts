// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import type { MatchResult } from '../api/types';
import { unratedNote } from './results';

function noteAfter(
  seq: number,
  reason: string,
  change: number | null,
  timeouts = 0,
): string | null {
  const result = { reason, winners: [0] } as MatchResult;
  const match = sampleMatch({
    seq,
    result,
    seats: [sampleSeat('fern'), sampleSeat('moss', { timeouts })],
  });
  return unratedNote(match, { rating: 1500, provisional: true, change });
}

test('a rated match that changed no rating says why', () => {
  expect(noteAfter(1, 'resignation', null)).toContain('never moved');
  expect(noteAfter(9, 'rules', null)).toContain('3 a day');
  expect(noteAfter(9, 'rules', null, 1)).toBe('Ratings stay the same.');
  expect([noteAfter(9, 'rules', 0), noteAfter(9, 'aborted', null)]).toEqual([null, null]);
});
