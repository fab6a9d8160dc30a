// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, test, vi, type Mock } from 'vitest';
import {
  answerNextFetch,
  fakeFetch,
  passTime,
  useFakeServer,
  welcome,
} from '../api/fake-server.testing';
import { FakeWebSocket } from '../api/fake-web-socket.testing';
import { sampleError, sampleMatch, sampleSession } from '../api/samples.testing';
import { session } from '../api/session.svelte';
import { Socket } from '../api/socket.svelte';
import type { MatchHandle } from './match-transport';
import { ServerTransport } from './server-transport';

const MOVE = { seq: 4, action: 'h8' };
const WATCH = { type: 'watch', match: 'm1', patches: true };
const ACT = { type: 'act', id: 1, match: 'm1', ...MOVE };
const MOVE_KEY = 'ambush.move';

let transport: ServerTransport;
let handles: MatchHandle[];

useFakeServer();
beforeEach(() => {
  transport = new ServerTransport(new Socket());
  handles = [];
});
afterEach(() => handles.forEach((handle) => handle.close()));

function watch(matchId = 'm1'): { handle: MatchHandle; snapshot: Mock; said: Mock; failed: Mock } {
  const watcher = { snapshot: vi.fn(), said: vi.fn(), failed: vi.fn() };
  const handle = transport.watch(matchId, watcher);
  handles.push(handle);
  return { handle, ...watcher };
}

/** Opens the socket, and answers the watches so that the server does not seem silent. */
async function connect(): Promise<FakeWebSocket> {
  const connection = await welcome();
  connection.takeSent();
  connection.deliver({ type: 'pong' });
  return connection;
}

/** A function that is called with the answer, if one ever comes. */
function spyOnAnswer(request: Promise<unknown>): Mock {
  const answered = vi.fn();
  void request.then(answered);
  return answered;
}

describe('watching', () => {
  test('a watcher hears only of its own match', async () => {
    const [first, second] = [watch('m1'), watch('m2')];
    const connection = await welcome();
    expect(connection.takeSent()).toEqual([WATCH, { ...WATCH, match: 'm2' }]);

    connection.deliver({ type: 'state', match: sampleMatch({ id: 'm1' }) });
    connection.deliver({ type: 'said', match: 'm1', seat: 1, phrase: 'hello' });
    connection.deliver(sampleError('not_found', { match: 'm2' }));
    expect(first.snapshot).toHaveBeenCalledExactlyOnceWith(sampleMatch({ id: 'm1' }));
    expect(first.said.mock.calls).toMatchObject([[{ seat: 1, phrase: 'hello' }]]);
    expect(first.failed).not.toHaveBeenCalled();
    expect(second.snapshot).not.toHaveBeenCalled();
    expect(second.said).not.toHaveBeenCalled();
    expect(second.failed.mock.calls).toMatchObject([[{ code: 'not_found' }]]);
  });

  test('a patch leads to a snapshot, and one that does not fit to a new watch', async () => {
    const { snapshot } = watch();
    const connection = await connect();
    const deliverPatch = (version: number): void => {
      connection.deliver({
        type: 'patch',
        match: 'm1',
        version,
        seq: 1,
        turn: 1,
        action: 'h8',
        view: [],
      });
    };
    connection.deliver({ type: 'state', match: sampleMatch({ id: 'm1', turn: 0, version: 4 }) });
    [5, 7, 8].forEach(deliverPatch);
    expect(snapshot.mock.calls).toMatchObject([[{ version: 4 }], [{ version: 5, turn: 1 }]]);
    expect(connection.takeSent()).toEqual([WATCH]);
  });

  test('two watchers of a match each get a snapshot, and only the last one unwatches', async () => {
    watch('other');
    const first = watch();
    const connection = await connect();
    const second = watch();
    expect(connection.takeSent()).toEqual([WATCH]);

    first.handle.close();
    connection.deliver({ type: 'state', match: sampleMatch() });
    expect(connection.takeSent()).toEqual([]);
    expect(first.snapshot).not.toHaveBeenCalled();
    expect(second.snapshot).toHaveBeenCalledOnce();

    second.handle.close();
    second.handle.close();
    expect(connection.takeSent()).toEqual([{ type: 'unwatch', match: 'm1' }]);
    expect(connection.isClosed).toBe(false);
  });

  test('leaving the only match closes the socket', async () => {
    const { handle } = watch();
    const connection = await connect();
    handle.close();
    expect(connection.isClosed).toBe(true);
  });

  test('a closed handle sends and saves nothing more, although the socket lives on', async () => {
    watch('other');
    const { handle } = watch();
    const connection = await connect();
    connection.deliver(sampleError('unavailable', { match: 'm1' }));
    handle.close();
    connection.takeSent();

    void handle.act(MOVE);
    handle.refresh();
    await passTime(2_000);
    expect(connection.takeSent()).toEqual([]);
    expect(sessionStorage.getItem(MOVE_KEY)).toBeNull();
  });

  test('a watch that the server ends is taken up again after a second', async () => {
    const { failed } = watch();
    const connection = await connect();
    connection.deliver(sampleError('internal', { match: 'm1' }));
    await passTime(1_000);
    expect(connection.takeSent()).toEqual([WATCH]);
    expect(failed).not.toHaveBeenCalled();
  });
});

describe('requests', () => {
  test('each answer reaches its own request, across matches', async () => {
    const [first, second] = [watch('m1'), watch('m2')];
    const connection = await connect();
    const move = spyOnAnswer(first.handle.act(MOVE));
    const command = spyOnAnswer(second.handle.command({ seq: 9, command: 'accept', offer: 3 }));
    expect(connection.takeSent()).toEqual([
      ACT,
      {
        type: 'command',
        id: 2,
        match: 'm2',
        seq: 9,
        command: 'accept',
        offer: 3,
        key: expect.any(String),
      },
    ]);

    connection.deliver(sampleError('stale', { id: 2 }));
    await passTime();
    expect(command.mock.calls).toMatchObject([[{ code: 'stale' }]]);
    expect(move).not.toHaveBeenCalled();
    connection.deliver({ type: 'ack', id: 1, seq: 5 });
    await passTime();
    expect(move).toHaveBeenCalledExactlyOnceWith(null);
  });

  test('only unanswered requests are resent after a reconnection, unchanged and in order', async () => {
    const { handle } = watch();
    const lost = await connect();
    void handle.act(MOVE);
    void handle.command({ seq: 4, command: 'offer_draw' });
    lost.deliver({ type: 'ack', id: 2, seq: 4 });
    lost.hangUp();
    void handle.command({ seq: 4, command: 'resign' });
    expect(handle.reconnecting).toBe(true);

    await passTime(100);
    expect((await welcome()).takeSent()).toEqual([
      WATCH,
      ACT,
      { type: 'command', id: 3, match: 'm1', seq: 4, command: 'resign', key: expect.any(String) },
    ]);
    expect(handle.reconnecting).toBe(false);
  });

  test('a move that meets silence is resent on a new connection', async () => {
    const { handle } = watch();
    await connect();
    void handle.act(MOVE);
    await passTime(5_000 + 100);
    expect(FakeWebSocket.all).toHaveLength(2);
    expect((await welcome()).takeSent()).toEqual([WATCH, ACT]);
  });

  test('`unavailable` brings one more try each second, for that match alone', async () => {
    const [{ handle }, other] = [watch('m1'), watch('m2')];
    const connection = await connect();
    const answered = spyOnAnswer(handle.act(MOVE));
    connection.takeSent();
    for (let round = 0; round < 3; round += 1) {
      connection.deliver(sampleError('unavailable', { match: 'm1' }));
      connection.deliver(sampleError('unavailable', { id: 1 }));
      expect([handle.reconnecting, other.handle.reconnecting]).toEqual([true, false]);
      await passTime(999);
      expect(connection.takeSent()).toEqual([]);
      await passTime(1);
      expect(connection.takeSent()).toEqual([WATCH, ACT]);
    }
    expect(answered).not.toHaveBeenCalled();
    expect(handle.reconnecting).toBe(false);
  });

  test('a request is never resent in another user’s name', async () => {
    const { handle } = watch();
    await connect();
    const answered = spyOnAnswer(handle.act(MOVE));
    session.begin(sampleSession('moss'));
    await passTime(1);
    expect((await welcome()).takeSent()).toEqual([WATCH]);
    await passTime();
    expect(answered).toHaveBeenCalledExactlyOnceWith({ code: 'unauthorized' });
  });
});

describe('the move in flight', () => {
  // As release 0.1.0 wrote it.
  const SAVED =
    '{"user":"fern","message":{"type":"act","id":1,"match":"m1","seq":4,"action":"h8"}}';

  test('is stored in the released format until it is answered', async () => {
    const { handle } = watch();
    const connection = await connect();
    void handle.act(MOVE);
    expect(sessionStorage.getItem(MOVE_KEY)).toBe(SAVED);
    connection.deliver(sampleError('illegal_action', { id: 1 }));
    await passTime();
    expect(sessionStorage.getItem(MOVE_KEY)).toBeNull();
  });

  test('is offered after a reload, only to its own match and user', () => {
    sessionStorage.setItem(MOVE_KEY, SAVED);
    expect(watch('m1').handle.interruptedMove).toEqual(MOVE);
    expect(watch('m2').handle.interruptedMove).toBeNull();
    session.begin(sampleSession('moss'));
    expect(watch('m1').handle.interruptedMove).toBeNull();
  });

  test('is resent under a new id, as its old one may be taken', async () => {
    sessionStorage.setItem(MOVE_KEY, SAVED);
    void watch('m2').handle.command({ seq: 0, command: 'resign' });
    const { handle } = watch('m1');
    if (handle.interruptedMove) void handle.act(handle.interruptedMove);
    expect((await welcome()).takeSent()).toContainEqual({ ...ACT, id: 2 });
  });

  test('is not forgotten when an earlier move in another match is answered', async () => {
    const [first, second] = [watch('m1'), watch('m2')];
    const connection = await connect();
    void first.handle.act(MOVE);
    void second.handle.act(MOVE);
    connection.deliver({ type: 'ack', id: 1, seq: 5 });
    await passTime();
    expect(watch('m2').handle.interruptedMove).toEqual(MOVE);
  });
});

describe('by REST', () => {
  const fetched = (): Request[] => fakeFetch.mock.calls.map(([request]) => request);
  const routes = (): string[] =>
    fetched().map(({ method, url }) => `${method} ${new URL(url).pathname}`);

  test('creating a match signs in a guest first, and opens no socket', async () => {
    localStorage.clear();
    session.adoptStored();
    fakeFetch.mockResolvedValueOnce(new Response(null, { status: 204 }));
    answerNextFetch(sampleSession('guest'));
    answerNextFetch(sampleMatch());
    const form = { game: 'gomoku', seats: ['me', 'me'] };
    expect(await transport.create(form, 'key-1')).toEqual(sampleMatch());

    expect(routes()).toEqual([
      'POST /api/v1/auth/refresh',
      'POST /api/v1/auth/guest',
      'POST /api/v1/matches',
    ]);
    const creation = fetched()[2];
    expect(creation?.headers.get('Idempotency-Key')).toBe('key-1');
    expect(creation?.headers.get('Authorization')).toBe('Bearer guest-token');
    expect(await creation?.json()).toEqual(form);
    expect(FakeWebSocket.all).toEqual([]);
  });

  test('a hint is returned, and a refused phrase is thrown', async () => {
    const { handle } = watch();
    answerNextFetch(MOVE);
    answerNextFetch({ code: 'rate_limited' }, 429);
    expect(await handle.hint()).toEqual(MOVE);
    await expect(handle.say('hello')).rejects.toMatchObject({ refusal: { code: 'rate_limited' } });
    expect(routes()).toEqual(['GET /api/v1/matches/m1/hint', 'POST /api/v1/matches/m1/talk']);
    expect(await fetched()[1]?.json()).toEqual({ phrase: 'hello' });
  });
});
