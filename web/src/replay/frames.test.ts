// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import type { Replay } from '../api/types';
import { describeOutages, matchAt } from './frames';

const REPLAY = {
  frames: [{}, {}, {}],
  moments: [{ bank_ms: [60_000, 60_000] }, { bank_ms: [55_000, 60_000] }, {}],
  entries: [
    { seq: 1, kind: 'action', credit_ms: 4 },
    { seq: 1, kind: 'outage', credit_ms: 50_000 },
    { seq: 1, kind: 'outage', credit_ms: 70_000 },
    { seq: 2, kind: 'action', credit_ms: 9 },
  ],
} as Replay;

test('each frame has the banks of its moment', () => {
  const finished = sampleMatch({
    seats: ['fern', 'moss'].map((name) => sampleSeat(name, { bank_ms: 7 })),
  });
  const banks = [0, 1, 2].map((seq) => matchAt(finished, REPLAY, seq).seats[0]?.bank_ms);
  expect(banks).toEqual([60_000, 55_000, 7]);
});

test('a frame tells of its outages, and not of the time for a commit', () => {
  expect([1, 2].map((seq) => describeOutages(REPLAY, seq))).toEqual([
    'Then the server was away for 2 minutes, and gave that time back.',
    '',
  ]);
});
