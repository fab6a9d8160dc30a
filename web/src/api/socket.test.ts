// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, test, vi, type Mock } from 'vitest';
import { answerNextFetch, passTime, useFakeServer, welcome } from './fake-server.testing';
import { FakeWebSocket } from './fake-web-socket.testing';
import { sampleError, sampleSession } from './samples.testing';
import { session } from './session.svelte';
import { Socket } from './socket.svelte';

interface Subscriber {
  connected: Mock;
  received: Mock;
  leave: () => void;
}

let socket: Socket;
let subscribers: Subscriber[];

useFakeServer();
beforeEach(() => {
  socket = new Socket();
  subscribers = [];
});
afterEach(() => subscribers.forEach(({ leave }) => leave()));

function subscribe(): Subscriber {
  const listener = { connected: vi.fn(), received: vi.fn() };
  const subscriber = { ...listener, leave: socket.subscribe(listener) };
  subscribers.push(subscriber);
  return subscriber;
}

/** Accepts the newest connection, and expects a `hello` with `token` and nothing else. */
async function expectHello(token: string | null): Promise<void> {
  FakeWebSocket.latest.accept();
  await passTime();
  expect(FakeWebSocket.latest.takeSent()).toEqual([{ type: 'hello', token }]);
}

async function expectNewConnectionAfter(milliseconds: number): Promise<void> {
  const before = FakeWebSocket.all.length;
  await passTime(milliseconds - 1);
  expect(FakeWebSocket.all).toHaveLength(before);
  await passTime(1);
  expect(FakeWebSocket.all).toHaveLength(before + 1);
}

describe('sharing', () => {
  test('listeners share one connection, from the first one’s arrival until the last has left', async () => {
    expect(FakeWebSocket.all).toEqual([]);
    const [lobby, table] = [subscribe(), subscribe()];
    const connection = await welcome();
    expect(connection.url).toBe(`ws://${location.host}/api/v1/ws`);

    lobby.leave();
    connection.deliver({ type: 'matched', match: 'm1' });
    expect(lobby.received).not.toHaveBeenCalled();
    expect(table.received).toHaveBeenCalledExactlyOnceWith({ type: 'matched', match: 'm1' });
    expect(connection.isClosed).toBe(false);

    table.leave();
    await passTime(60_000);
    expect(connection.isClosed).toBe(true);
    expect(FakeWebSocket.all).toHaveLength(1);
  });

  test('a listener that comes to an open socket is connected at once', async () => {
    const early = subscribe();
    await welcome();
    expect(subscribe().connected).toHaveBeenCalledOnce();
    expect(early.connected).toHaveBeenCalledOnce();
  });

  test('nothing but `hello` is sent before the welcome', async () => {
    const { connected } = subscribe();
    await expectHello('fern-token');
    socket.send({ type: 'watch', match: 'm1' });
    expect(FakeWebSocket.latest.takeSent()).toEqual([]);
    expect(connected).not.toHaveBeenCalled();
  });
});

describe('reconnecting', () => {
  test('the pauses grow to 4 s, also when the server greets and then hangs up', async () => {
    const { connected } = subscribe();
    for (const delay of [100, 500, 1_000, 2_000, 4_000, 4_000]) {
      (await welcome()).hangUp();
      expect(socket.state).toBe('reconnecting');
      await expectNewConnectionAfter(delay);
    }
    expect(connected).toHaveBeenCalledTimes(6);
  });

  test('a connection that has worked starts the pauses over', async () => {
    subscribe();
    FakeWebSocket.latest.hangUp();
    await passTime(100);
    const connection = await welcome();
    connection.deliver({ type: 'pong' });
    connection.hangUp();
    await expectNewConnectionAfter(100);
  });

  test('the last listener’s leaving cancels a retry', async () => {
    const { leave } = subscribe();
    FakeWebSocket.latest.hangUp();
    leave();
    await passTime(60_000);
    expect(FakeWebSocket.all).toHaveLength(1);
  });

  test('a connection that never opens is replaced after 10 s', async () => {
    subscribe();
    await expectNewConnectionAfter(10_000 + 100);
  });

  test('5 s of silence after a question count as a close, however many more follow', async () => {
    subscribe();
    const connection = await welcome();
    socket.send({ type: 'watch', match: 'm1' });
    await passTime(3_000);
    socket.send({ type: 'watch', match: 'm2' });
    await expectNewConnectionAfter(2_000 + 100);
    expect(connection.isClosed).toBe(true);
  });

  test('silence after `unwatch` is no fault, as it has no answer', async () => {
    subscribe();
    await welcome();
    socket.send({ type: 'unwatch', match: 'm1' });
    await passTime(10_000);
    expect(socket.state).toBe('open');
  });

  test('an idle socket pings every 15 s, and notices a missing pong', async () => {
    subscribe();
    const connection = await welcome();
    await passTime(15_000);
    expect(connection.takeSent()).toEqual([{ type: 'ping' }]);
    connection.deliver({ type: 'pong' });
    await expectNewConnectionAfter(15_000 + 5_000 + 100);
  });
});

describe('waking', () => {
  test('tests an open connection', async () => {
    subscribe();
    const connection = await welcome();
    socket.wake();
    expect(connection.takeSent()).toEqual([{ type: 'ping' }]);
    await expectNewConnectionAfter(5_000 + 100);
  });

  test('retries at once, in place of the retry that was due', async () => {
    subscribe();
    FakeWebSocket.latest.hangUp();
    socket.wake();
    expect(FakeWebSocket.all).toHaveLength(2);
    await passTime(5_000);
    expect(FakeWebSocket.all).toHaveLength(2);
  });

  test('opens nothing that nobody needs', () => {
    socket.wake();
    expect(FakeWebSocket.all).toEqual([]);
  });
});

describe('tokens', () => {
  test('a token is renewed at three quarters of its life, on the same connection', async () => {
    session.begin({ ...sampleSession('fern'), expires_in: 8 });
    const { connected } = subscribe();
    const connection = await welcome();
    answerNextFetch(sampleSession('fern', 'renewed'));
    await passTime(5_999);
    expect(connection.takeSent()).toEqual([]);
    await passTime(1);
    expect(connection.takeSent()).toEqual([{ type: 'hello', token: 'renewed' }]);

    connection.deliver({ type: 'welcome', user: session.user });
    expect(connected).toHaveBeenCalledOnce();
    expect(FakeWebSocket.all).toHaveLength(1);
  });

  test.each<[string, (connection: FakeWebSocket) => void]>([
    ['has expired', (connection) => connection.hangUp(4401)],
    ['is revoked', (connection) => connection.hangUp(4403)],
    ['is refused', (connection) => connection.deliver(sampleError('unauthorized'))],
  ])('a token that %s is renewed, whatever the phone’s clock says', async (_, refuse) => {
    subscribe();
    refuse(await welcome());
    answerNextFetch(sampleSession('fern', 'renewed'));
    await passTime(100);
    await expectHello('renewed');
  });

  test('a renewal that gets no answer is tried again, and signs nobody out', async () => {
    subscribe();
    (await welcome()).hangUp(4401);
    await passTime(100);
    FakeWebSocket.latest.accept();
    await expectNewConnectionAfter(500);
    answerNextFetch(sampleSession('fern', 'renewed'));
    await expectHello('renewed');
  });

  test('after a session that the server has ended, the socket goes on signed out', async () => {
    subscribe();
    (await welcome()).hangUp(4403);
    answerNextFetch({ code: 'unauthorized' }, 401);
    await passTime(100);
    FakeWebSocket.latest.accept();
    await passTime(1);
    expect(session.user).toBeNull();
    await expectHello(null);
  });
});

test('a change to the account on another device reaches this one', async () => {
  subscribe();
  const user = { ...sampleSession('fern').user, nickname: 'Bracken' };
  (await welcome()).deliver({ type: 'user', user });
  expect(session.user?.nickname).toBe('Bracken');
});

describe('a change of user', () => {
  test('another user gets a new connection, and nothing from the old one', async () => {
    const { connected, received } = subscribe();
    const old = await welcome();
    session.begin(sampleSession('moss'));
    await passTime(1);
    old.deliver({ type: 'matched', match: 'm1' });
    expect(old.isClosed).toBe(true);
    expect(received).not.toHaveBeenCalled();
    expect(socket.state).toBe('connecting');

    await expectHello('moss-token');
    FakeWebSocket.latest.deliver({ type: 'welcome', user: session.user });
    expect(connected).toHaveBeenCalledTimes(2);
  });

  test('signing out leaves a connection without a token', async () => {
    subscribe();
    await welcome();
    answerNextFetch({});
    await session.signOut();
    await passTime(1);
    await expectHello(null);
  });

  test('a guest who registers is the same user, and keeps the connection', async () => {
    subscribe();
    const connection = await welcome();
    session.begin(sampleSession('fern', 'registered'));
    await passTime(1);
    expect(connection.isClosed).toBe(false);
  });

  test('a ban stops all connecting until it is lifted', async () => {
    subscribe();
    await expectHello('fern-token');
    FakeWebSocket.latest.deliver(sampleError('banned'));
    await passTime(60_000);
    socket.wake();
    subscribe();
    expect(session.isBanned).toBe(true);
    expect(FakeWebSocket.all.map(({ isClosed }) => isClosed)).toEqual([true]);

    session.updateUser(sampleSession('fern').user);
    await passTime();
    await expectHello('fern-token');
  });
});
