// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import { childMode } from './child-mode.svelte';
import { useFakeServer } from './fake-server.testing';
import { sampleSession } from './samples.testing';
import { session } from './session.svelte';

function signInChild(id: string): void {
  const sample = sampleSession(id);
  const user = { ...sample.user, child_mode: true };
  session.begin({ ...sample, user });
}

useFakeServer();

beforeEach(() => {
  vi.setSystemTime('2026-03-01T10:00:00Z');
  signInChild('fern');
  childMode.remember({});
  childMode.remember({ daily_minutes: 30, seconds_left: 100, resets_at: '2026-03-01T16:00:00Z' });
});

test('play that the server has not seen uses up the day’s time', () => {
  childMode.spend('local-1', 60);
  expect([childMode.secondsLeft, childMode.isTimeUp]).toEqual([40, false]);
  childMode.spend('local-1', 60);
  expect([childMode.secondsLeft, childMode.isTimeUp]).toEqual([0, true]);
});

test('the server’s word gives no play back, and a match that it has been sent counts once', () => {
  const hear = (seconds_left: number, resets_at = '2026-03-01T16:00:00Z'): void =>
    childMode.remember({ daily_minutes: 30, seconds_left, resets_at });
  childMode.spend('local-1', 30);
  childMode.spend('local-2', 20);
  hear(100);
  expect(childMode.secondsLeft).toBe(50);
  childMode.noteSent('local-1');
  expect(childMode.secondsLeft).toBe(50);
  hear(70);
  expect(childMode.secondsLeft).toBe(50);
  hear(1800, '2026-03-02T16:00:00Z');
  expect(childMode.secondsLeft).toBe(1800);
});

test('offline, each of the child’s midnights brings one new allowance', () => {
  childMode.spend('local-1', 100);
  vi.setSystemTime('2026-03-03T17:00:00Z');
  childMode.spend('local-1', 600);
  vi.setSystemTime('2026-03-04T15:59:00Z');
  expect(childMode.secondsLeft).toBe(1200);
  vi.setSystemTime('2026-03-04T16:00:00Z');
  expect(childMode.secondsLeft).toBe(1800);
});

test('the limit holds for nobody else, and not once child mode has ended', () => {
  signInChild('moss');
  expect(childMode.secondsLeft).toBeNull();
  session.begin(sampleSession('fern'));
  expect([childMode.isOn, childMode.secondsLeft]).toEqual([false, null]);
});
