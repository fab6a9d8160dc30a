// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import { answerNextFetch, fakeFetch, passTime, useFakeServer } from '../api/fake-server.testing';
import { leaveForgottenQueue, RETRY_MS } from './queue-exit';
import { QueueTicket } from './queue-ticket.svelte';

/** The game of the ticket that the server holds. */
let held: string | null;
let losesDeletes: boolean;

useFakeServer();

beforeEach(() => {
  [held, losesDeletes] = [null, false];
  fakeFetch.mockImplementation(async (request) => {
    if (request.method === 'DELETE' && losesDeletes) throw new TypeError('offline');
    if (request.method === 'DELETE') held = null;
    if (request.method === 'POST') held = ((await request.json()) as { game: string }).game;
    const status = held ? 'waiting' : 'idle';
    return Response.json({ status, game: held, match: null, others_waiting: 1 });
  });
});

async function join(game: string): Promise<QueueTicket> {
  const ticket = new QueueTicket(game, vi.fn());
  ticket.join();
  await vi.waitFor(() => expect(ticket.othersWaiting).toBe(1));
  expect(held).toBe(game);
  return ticket;
}

test('a Cancel that is lost is sent again', async () => {
  const ticket = await join('gomoku');
  losesDeletes = true;
  const leaving = ticket.leave();
  await passTime(2 * RETRY_MS);
  expect(held).toBe('gomoku');
  losesDeletes = false;
  await passTime(RETRY_MS);
  expect([await leaving, held]).toEqual([true, null]);
});

test('a lost Cancel does not cancel the next ticket', async () => {
  const first = await join('gomoku');
  losesDeletes = true;
  void first.leave();
  await passTime();
  const second = await join('dou-dizhu');
  losesDeletes = false;
  await passTime(RETRY_MS);
  expect(held).toBe('dou-dizhu');
  await second.leave();
});

test('a page that loads elsewhere gives up this tab’s ticket, and no other', async () => {
  held = 'gomoku';
  leaveForgottenQueue();
  await passTime();
  expect(held).toBe('gomoku');

  const ticket = await join('dou-dizhu');
  leaveForgottenQueue();
  await passTime();
  expect(held).toBeNull();
  await ticket.leave();
});

test('the ticket follows a change of game on another device', async () => {
  const ticket = await join('gomoku');
  held = 'dou-dizhu';
  await passTime(3_000);
  await vi.waitFor(() => expect(ticket.game).toBe('dou-dizhu'));
  await ticket.leave();
});

test('a leaver waits out the whole wait, and then joins with a warning', async () => {
  answerNextFetch({ code: 'rate_limited', reason: 'left_matches', retry_after: 60 }, 429);
  answerNextFetch({ status: 'waiting', game: 'gomoku', match: null, left_matches: 2 });
  const ticket = new QueueTicket('gomoku', vi.fn());
  ticket.join();
  await vi.waitFor(() => expect(ticket.waitsUntil).not.toBeNull());
  await passTime(59_000);
  expect([fakeFetch.mock.calls.length, ticket.error]).toEqual([1, null]);
  await passTime(1_000);
  await vi.waitFor(() => expect([ticket.waitsUntil, ticket.isWarned]).toEqual([null, true]));
  await ticket.leave();
});

test('a player who may not queue is not asked for again', async () => {
  answerNextFetch({ code: 'forbidden', reason: 'game_not_offered' }, 403);
  const ticket = new QueueTicket('gomoku', vi.fn());
  ticket.join();
  await vi.waitFor(() => expect(ticket.error).not.toBeNull());
  await passTime(30_000);
  expect(fakeFetch).toHaveBeenCalledOnce();
});

test('agreeing to a bot waits for the other person, or leads to the match', async () => {
  const onMatched = vi.fn();
  const ticket = new QueueTicket('dou-dizhu', onMatched);
  ticket.join();
  await vi.waitFor(() => expect(ticket.othersWaiting).toBe(1));
  answerNextFetch({ status: 'waiting', match: null, bot_offer: { accepted: true } });
  await ticket.acceptBotOffer();
  expect([ticket.botOffer, onMatched.mock.calls]).toEqual([{ accepted: true }, []]);
  answerNextFetch({ status: 'matched', match: 'm1' });
  await ticket.acceptBotOffer();
  expect(onMatched.mock.calls).toEqual([['m1']]);
});
