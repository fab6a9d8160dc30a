// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import type { Options } from '../../match/game';
import { dealAfter } from './deal.testing';
import { shareWorking, stakeOf, stakeTerms } from './score';

/** Seat 0 leads the rocket and then all its other cards, and nobody answers. */
function springAfter(options: Options, opening: string): ReturnType<typeof dealAfter> {
  const moves = `${opening} play:BR`.split(' ');
  for (;;) {
    const frame = dealAfter(options, moves);
    if (frame.result) return frame;
    moves.push(frame.legal[0] ?? '');
  }
}

const spelt = ({ view }: ReturnType<typeof dealAfter>): string[] =>
  stakeTerms(view).map(({ label, value }) => `${label}: ${value}`);

test('a bid, a bomb and a spring make the stake', () => {
  const end = springAfter({}, 'bid:3');
  expect(spelt(end)).toEqual(['Bid: 3', '1 bomb: 2', 'Spring: 2']);
  expect([stakeOf(end.view), end.result?.scores]).toEqual([12, [24, -12, -12]]);
});

test('robs and each player’s factor lead to the scores that the rules give', () => {
  const options = { bidding: 'rob', doubling: true };
  const end = springAfter(options, 'call rob pass rob double pass double');
  expect(spelt(end)).toEqual(['Base: 1', '2 robs: 4', '1 bomb: 2', 'Spring: 2']);
  expect([0, 1, 2].map((seat) => shareWorking(end.view, seat))).toEqual([
    'Both peasants: 64 + 32',
    '16 × peasant 2 × landlord 2',
    '16 × peasant 1 × landlord 2',
  ]);
  expect(end.result?.scores).toEqual([96, -64, -32]);
});
