import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MatchClock } from './match-clock';

const NOON = Date.parse('2026-03-01T12:00:00Z');
const HOUR_MS = 3_600_000;

beforeEach(() => void vi.useFakeTimers({ now: NOON }));
afterEach(() => void vi.useRealTimers());

test('a date that is set back neither stops the clock nor turns it back', () => {
  const clock = new MatchClock();
  vi.setSystemTime(NOON - HOUR_MS);
  vi.advanceTimersByTime(500);
  clock.advanceTo(NOON - 1);
  expect([clock.catchUp(), clock.now()]).toEqual([false, NOON + 500]);
});

test('a jump ahead, as after sleep, is taken only when it is asked for, and told once', () => {
  const clock = new MatchClock();
  vi.setSystemTime(NOON + HOUR_MS);
  expect(clock.now()).toBe(NOON);
  expect([clock.catchUp(), clock.now(), clock.catchUp()]).toEqual([true, NOON + HOUR_MS, false]);
});
