// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import { recordOf } from './gomoku-record';

test.each([
  [0, ['Fern', 'Moss'], 1],
  [1, ['Moss', 'Fern'], 0],
  [null, ['Fern', 'Moss'], 1],
])('when seat %s has black, the record’s players are %j', (black, players, winner) => {
  const match = sampleMatch({
    seats: [sampleSeat('Fern'), sampleSeat('Moss')],
    view: { moves: ['h8', 'h9', 'k5'], black },
    result: { reason: 'resignation', winners: [1], scores: [0, 1] },
  });
  expect(recordOf(match)).toMatchObject({ players, winner });
});
