/** Puts a test in the server's place, and in charge of time. The client's own code is all real. */

import { afterEach, beforeEach, vi } from 'vitest';
import { FakeWebSocket } from './fake-web-socket.testing';
import { sampleSession } from './samples.testing';
import { session } from './session.svelte';

/** The REST API. It fails as a lost network does, until a test gives it an answer. */
export const fakeFetch = vi.fn<(request: Request) => Promise<Response>>();

/** Each test of the calling file starts with empty storage, and signed in as `fern`. */
export function useFakeServer(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('WebSocket', FakeWebSocket);
    // As over plain HTTP, without Web Locks. The simulated browser has only a null in their place.
    vi.stubGlobal('navigator', { languages: ['en'] });
    vi.stubGlobal('fetch', fakeFetch.mockReset().mockRejectedValue(new TypeError('offline')));
    // The middle of the range, which leaves each retry's delay as it is listed.
    vi.spyOn(Math, 'random').mockReturnValue(0.5);
    FakeWebSocket.all = [];
    localStorage.clear();
    sessionStorage.clear();
    session.noteRefused(null);
    session.begin(sampleSession('fern'));
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
}

export function answerNextFetch(body: object, status = 200): void {
  fakeFetch.mockResolvedValueOnce(Response.json(body, { status }));
}

/** Lets time pass. Without any, it still lets promises and effects run. */
export async function passTime(milliseconds = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(milliseconds);
}

/** Accepts the newest connection, and answers its `hello`. */
export async function welcome(): Promise<FakeWebSocket> {
  const connection = FakeWebSocket.latest;
  connection.accept();
  await passTime();
  connection.takeSent();
  connection.deliver({ type: 'welcome', user: session.user });
  return connection;
}
