// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fakeFetch, passTime, useFakeServer, welcome } from '../api/fake-server.testing';
import type { FakeWebSocket } from '../api/fake-web-socket.testing';
import { sampleSummary } from '../api/samples.testing';
import { Socket } from '../api/socket.svelte';
import type { MatchSummary, Notification } from '../api/types';
import { Inbox } from './inbox.svelte';

let inbox: Inbox;
let connection: FakeWebSocket;
let stop: () => void;
let stored: Partial<Notification>[];
let challenges: MatchSummary[];
let marks: unknown[];

useFakeServer();

beforeEach(async () => {
  stored = [{ id: 1, kind: 'challenge', match: 'old', read: false }];
  [challenges, marks] = [[sampleSummary({ id: 'old' })], []];
  fakeFetch.mockImplementation(async (request) => {
    if (request.method === 'POST') marks.push(await request.json());
    const items = request.url.includes('/challenges') ? challenges : stored;
    return Response.json({ items, next: null, unread: stored.filter(({ read }) => !read).length });
  });
  inbox = new Inbox(new Socket());
  stop = inbox.follow();
  connection = await welcome();
  await passTime();
});

afterEach(() => stop());

async function arrive(notification: Partial<Notification>): Promise<void> {
  stored = [{ id: stored.length + 1, read: false, ...notification }, ...stored];
  connection.deliver({ type: 'notifications' });
  await passTime();
}

test('what was there at the start is counted, and only what arrives later calls', async () => {
  expect([inbox.unread, inbox.challenges.length, inbox.call]).toEqual([1, 1, undefined]);
  await arrive({ kind: 'your_turn', match: 'slow' });
  expect([inbox.unread, inbox.call]).toEqual([2, undefined]);
  await arrive({ kind: 'friend_request' });
  expect(inbox.call?.id).toBe(3);
  inbox.dismiss();
  await inbox.refresh();
  expect([inbox.unread, inbox.call]).toEqual([3, undefined]);
});

test('a challenge that is taken back goes, and one whose frame was lost is found', async () => {
  challenges = [];
  await inbox.refresh();
  expect(inbox.challenges).toEqual([]);
  challenges = [sampleSummary({ id: 'new' })];
  stored = [{ id: 2, kind: 'challenge', match: 'new', read: false }, ...stored];
  await inbox.refresh();
  expect([inbox.challenges[0]?.id, inbox.call?.match]).toEqual(['new', 'new']);
});

test('a screen marks as read only what it shows', async () => {
  await arrive({ kind: 'friend_accepted' });
  inbox.markRead(({ kind }) => kind === 'friend_accepted');
  inbox.markRead(({ match }) => match === 'another');
  inbox.markRead(({ match }) => match === 'old');
  await passTime();
  inbox.markRead(() => true);
  await passTime();
  expect(marks).toEqual([{ match: 'old' }, { up_to: 2 }]);
});

test('nothing of a user is left after they sign out, even from a late answer', async () => {
  const late = inbox.refresh();
  stop();
  await late;
  expect([inbox.unread, inbox.challenges, inbox.call]).toEqual([undefined, [], undefined]);
});
