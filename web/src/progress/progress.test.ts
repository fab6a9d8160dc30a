// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { fakeFetch, passTime, useFakeServer } from '../api/fake-server.testing';
import { sampleSession } from '../api/samples.testing';
import { session } from '../api/session.svelte';
import { progress } from './progress.svelte';
import type { Earned } from './stars';
import { carryOverTutorial, syncProgress } from './sync.svelte';

useFakeServer();
beforeEach(() => progress.adoptStored());

const item = (id: string, stars: number, game = 'gomoku'): Earned => ({
  game,
  kind: 'rung',
  id,
  stars,
});
const starsOf = (id: string): number => progress.stars('gomoku', 'rung', id);
const signIn = (name: string): void => session.begin(sampleSession(name));

function signOut(): void {
  localStorage.removeItem('ambush.session');
  session.adoptStored();
}

/** Answers as an account that has `items`, and returns the batches that it is sent. */
function accountWith(items: Earned[], refusedGame = ''): Earned[][] {
  const sent: Earned[][] = [];
  fakeFetch.mockImplementation(async (request) => {
    const batch =
      request.method === 'POST' && ((await request.json()) as { items: Earned[] }).items;
    if (batch && batch[0]?.game === refusedGame)
      return Response.json({ code: 'invalid' }, { status: 422 });
    if (batch) sent.push(batch);
    return Response.json({ items });
  });
  return sent;
}

test('the device and the account each end with the higher stars', async () => {
  progress.earn('gomoku', 'rung', 'rung1', 3);
  progress.earn('gomoku', 'rung', 'rung1', 1);
  progress.earn('gomoku', 'rung', 'rung2', 1);
  const sent = accountWith([item('rung1', 1), item('rung2', 3), item('rung3', 1)]);
  await syncProgress();
  expect(['rung1', 'rung2', 'rung3'].map(starsOf)).toEqual([3, 3, 1]);
  expect(sent).toEqual([[item('rung1', 3)]]);
});

test('many stars go in batches, and a game that is refused holds up no other', async () => {
  progress.earn('chess', 'rung', 'rung1', 3);
  progress.add(
    'fern',
    Object.fromEntries(Array.from({ length: 501 }, (_, n) => [`gomoku/puzzle/${n}`, 3])),
  );
  const sent = accountWith([], 'chess');
  await syncProgress();
  expect(sent.map((batch) => batch.length)).toEqual([500, 1]);
});

test('a busy server is asked again', async () => {
  progress.earn('gomoku', 'rung', 'rung1', 3);
  const sent = accountWith([]);
  fakeFetch.mockResolvedValueOnce(Response.json({ code: 'unavailable' }, { status: 503 }));
  await syncProgress();
  expect(sent).toEqual([]);
  await passTime(30_000);
  await expect.poll(() => sent).toEqual([[item('rung1', 3)]]);
});

test('one user’s stars are neither shown nor sent to the next, and wait for their owner', async () => {
  progress.earn('gomoku', 'rung', 'rung1', 3);
  signOut();
  expect(starsOf('rung1')).toBe(0);
  signIn('moss');
  const sent = accountWith([]);
  await syncProgress();
  expect([starsOf('rung1'), progress.toOffer, sent]).toEqual([0, 0, []]);
  signIn('fern');
  expect(starsOf('rung1')).toBe(3);
});

test('an answer that comes after a change of user is dropped', async () => {
  fakeFetch.mockImplementation(async () => {
    signIn('moss');
    return Response.json({ items: [item('rung1', 3)] });
  });
  await syncProgress();
  expect(starsOf('rung1')).toBe(0);
});

test('signed-out stars are offered to each user until one takes them', () => {
  signOut();
  progress.earn('gomoku', 'rung', 'rung1', 3);
  signIn('fern');
  expect([starsOf('rung1'), progress.toOffer]).toEqual([0, 3]);
  progress.decline('fern');
  expect(progress.toOffer).toBe(0);
  signIn('moss');
  progress.claim('moss');
  expect([starsOf('rung1'), progress.toOffer]).toEqual([3, 0]);
  signOut();
  expect(starsOf('rung1')).toBe(0);
});

test('a deleted user leaves no trace, and another tab’s stars and a later release’s fields stay', () => {
  progress.earn('gomoku', 'rung', 'rung1', 3);
  progress.decline('fern');
  const saved = JSON.parse(localStorage['ambush.progress']);
  const moss = { 'gomoku/rung/rung2': 1 };
  localStorage['ambush.progress'] = JSON.stringify({
    ...saved,
    stars: { ...saved.stars, moss },
    later: 1,
  });
  progress.forget('fern');
  expect(JSON.parse(localStorage['ambush.progress'])).toEqual({
    stars: { moss },
    declinedBy: [],
    later: 1,
  });
});

test('the lessons of release 0.1.0 go to one user only', () => {
  localStorage['ambush.tutorial'] = '{"lesson":"capture","learnt":["flip","step"]}';
  carryOverTutorial();
  expect([...progress.all('forest-ambush', 'lesson').keys()]).toEqual(['flip', 'step']);
  signIn('moss');
  carryOverTutorial();
  expect(progress.all('forest-ambush', 'lesson').size).toBe(0);
});
