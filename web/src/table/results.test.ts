// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import type { MatchResult } from '../api/types';
import { game as gomoku } from '../games/gomoku/game';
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
  return unratedNote({}, match, { rating: 1500, provisional: true, change });
}

test('a rated match that changed no rating says why', () => {
  expect(noteAfter(1, 'resignation', null)).toContain('never moved');
  expect(noteAfter(9, 'rules', null)).toContain('3 a day');
  expect(noteAfter(9, 'rules', null, 1)).toBe('Ratings stay the same.');
  expect([noteAfter(9, 'rules', 0), noteAfter(9, 'aborted', null)]).toEqual([null, null]);
});

test('three stones of Swap2 are still only one seat’s moves', () => {
  const result = { reason: 'resignation', winners: [0] } as MatchResult;
  const rating = { rating: 1500, provisional: true, change: null };
  const noteAt = (step: string): string | null => {
    const view = { moves: ['h8', 'h9', 'k5'], black: null, step };
    return unratedNote(gomoku, sampleMatch({ seq: 4, result, view }), rating);
  };
  expect(noteAt('choose')).toContain('never moved');
  expect(noteAt('add')).not.toContain('never moved');
});
