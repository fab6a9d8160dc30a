// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { clockCode, clockText, hasLiveClock, lowTimeMs, parseClockCode } from './clocks';

test.each([
  ['0', 'No clock', false, 0],
  ['30', '30 s', true, 0],
  ['20+0', '20 s each', true, 10_000],
  ['180+2', '3 min each, +2 s a move', true, 36_000],
  ['900+10', '15 min each, +10 s a move', true, 60_000],
  ['1d', '1 day a move', false, 21_600_000],
  ['14d', '14 days a move', false, 21_600_000],
])('the clock %s is "%s"', (code, text, isLive, lowMs) => {
  const time = parseClockCode(code) ?? expect.unreachable();
  expect([clockCode(time), clockText(time)]).toEqual([code, text]);
  expect([hasLiveClock(time), lowTimeMs(time)]).toEqual([isLive, lowMs]);
});

test('an address that was typed or spoilt', () => {
  expect(parseClockCode('300 3')).toEqual({ clock: { kind: 'bank', seconds: 300, increment: 3 } });
  for (const code of [null, '', 'd', '-5', '3d+2', '1e3']) {
    expect(parseClockCode(code)).toBeUndefined();
  }
});
