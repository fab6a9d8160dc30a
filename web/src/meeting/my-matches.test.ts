// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fakeFetch, passTime, useFakeServer, welcome } from '../api/fake-server.testing';
import { FakeWebSocket } from '../api/fake-web-socket.testing';
import { SAMPLE_BOT, sampleMatch, sampleSeat, sampleSummary } from '../api/samples.testing';
import { Socket } from '../api/socket.svelte';
import type { MatchSummary } from '../api/types';
import { CALL_DELAY_MS, MyMatches, PASSING_CALL_MS } from './my-matches.svelte';

const AGAINST_BOT = [sampleSeat('fern'), SAMPLE_BOT];

let mine: MyMatches;
let connection: FakeWebSocket;
let stop: () => void;
let listed: MatchSummary[];

useFakeServer();

beforeEach(async () => {
  listed = [sampleSummary({ status: 'waiting' })];
  fakeFetch.mockImplementation(async () => Response.json({ items: listed, next: null }));
  mine = new MyMatches(new Socket());
  stop = mine.follow();
  connection = await welcome();
  await passTime();
});

afterEach(() => stop());

async function tell(news: string, changes: Partial<MatchSummary> = {}): Promise<void> {
  connection.deliver({ type: 'mine', news, match: sampleSummary(changes) });
  await passTime(CALL_DELAY_MS);
}

async function reload(...matches: MatchSummary[]): Promise<void> {
  listed = matches;
  await mine.refresh();
  await passTime(CALL_DELAY_MS);
}

test('each connection follows, and is not dropped for getting no answer to that', async () => {
  expect(connection.takeSent()).toEqual([{ type: 'follow' }]);
  await passTime(10_000);
  expect(connection.isClosed).toBe(false);

  connection.hangUp();
  listed = [sampleSummary()];
  await passTime(100);
  expect((await welcome()).takeSent()).toEqual([{ type: 'follow' }]);
  await passTime(CALL_DELAY_MS);
  expect(mine.call?.news, 'the frame that was lost meanwhile').toBe('started');
});

test('a start calls the player until they come', async () => {
  await tell('started', { your_turn: true });
  await passTime(2 * PASSING_CALL_MS);
  expect(mine.call).toMatchObject({ news: 'started', match: { id: 'm1' } });
  expect(mine.unfinished).toMatchObject([{ status: 'playing', your_turn: true }]);
  mine.visit('m1', () => null);
  expect(mine.call).toBeUndefined();
});

test('there is no call to a game against bots, or to a table that opens at once', async () => {
  await tell('started', { id: 'bots', seats: AGAINST_BOT });
  connection.deliver({ type: 'mine', news: 'started', match: sampleSummary() });
  await passTime(CALL_DELAY_MS / 2);
  expect(mine.call).toBeUndefined();
  mine.visit('m1', () => null);
  await passTime(CALL_DELAY_MS);
  expect(mine.call).toBeUndefined();
});

test.each([
  ['on their own turn', sampleMatch({ legal: ['h8'] }), undefined],
  ['just before it started', sampleMatch({ status: 'waiting' }), 'started'],
  ['just before their turn', sampleMatch(), 'your_turn'],
])('a player who left a table %s hears only what they did not see', async (_, seen, news) => {
  mine.visit('m1', () => seen)();
  await reload(sampleSummary({ your_turn: true }));
  expect(mine.call?.news).toBe(news);
});

test('a call ends when the turn was taken elsewhere, and other news fades', async () => {
  await tell('your_turn', { your_turn: true });
  await tell('rematch', { id: 'old', status: 'finished' });
  expect(mine.call?.news).toBe('your_turn');
  await reload(sampleSummary());
  expect(mine.call?.news).toBe('rematch');
  await passTime(PASSING_CALL_MS);
  expect(mine.call).toBeUndefined();
});

test('turns come first in the list, those against people before the rest', async () => {
  await reload(
    sampleSummary({ id: 'theirs' }),
    sampleSummary({ id: 'bot', seats: AGAINST_BOT, your_turn: true }),
    sampleSummary({ id: 'person', your_turn: true }),
  );
  expect(mine.unfinished.map(({ id }) => id)).toEqual(['person', 'bot', 'theirs']);
  await tell('ended', { id: 'bot', status: 'finished' });
  expect(mine.unfinished.map(({ id }) => id)).toEqual(['person', 'theirs']);
});

test('nothing of one user is left for the next', async () => {
  await tell('started');
  stop();
  expect([mine.call, mine.unfinished]).toEqual([undefined, []]);
  expect(FakeWebSocket.latest.isClosed).toBe(true);
});

test('games by the day wait behind a person at the table, the nearest deadline first', async () => {
  const slow = (id: string, day: number, your_turn = true): MatchSummary =>
    sampleSummary({ id, your_turn, deadline: `2026-02-0${day}T00:00:00Z` });
  await reload(
    slow('theirs', 1, false),
    sampleSummary({ id: 'bot', seats: AGAINST_BOT, your_turn: true }),
    slow('later', 5),
    slow('sooner', 3),
    sampleSummary({ id: 'live', your_turn: true }),
  );
  expect(mine.unfinished.map(({ id }) => id)).toEqual(['live', 'sooner', 'later', 'bot', 'theirs']);
  expect(mine.slowTurns.map(({ id }) => id)).toEqual(['sooner', 'later']);
});

test('a game against a bot calls the player only if a club seated them', async () => {
  await tell('started', { seats: AGAINST_BOT });
  expect(mine.call).toBeUndefined();
  await tell('started', { seats: AGAINST_BOT, in_club: true });
  expect(mine.call?.news).toBe('started');
});

test('a game that was arranged for the player calls them even when the app has just opened', async () => {
  stop();
  listed = [sampleSummary({ id: 'own' }), sampleSummary({ id: 'paired', tournament: 'cup' })];
  stop = mine.follow();
  await passTime();
  await passTime(CALL_DELAY_MS);
  expect(mine.call?.match.id).toBe('paired');
  mine.dismiss('paired');
  expect(mine.call).toBeUndefined();
});
