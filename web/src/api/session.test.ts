// @vitest-environment happy-dom
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { sampleSession } from './samples.testing';
import type { session as Store } from './session.svelte';

// Each test loads the modules anew, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

const fakeFetch = vi.fn<(request: Request) => Promise<Response>>();

/** A page that loads afresh, with whatever the device's storage holds. */
async function loadPage(): Promise<typeof Store> {
  vi.resetModules();
  return (await import('./session.svelte')).session;
}

function store(session: object): void {
  localStorage.setItem('ambush.session', JSON.stringify({ ...session, received: Date.now() }));
}

function answer(body: object | null, status = body ? 200 : 204): void {
  fakeFetch.mockResolvedValueOnce(new Response(body && JSON.stringify(body), { status }));
}

function asked(): string[] {
  return fakeFetch.mock.calls.map(([{ url }]) => url.split('/').at(-1) ?? '');
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('fetch', fakeFetch.mockReset().mockRejectedValue(new TypeError('offline')));
  localStorage.clear();
});

test('a page with a fresh session asks the server nothing', async () => {
  store(sampleSession('fern'));
  const session = await loadPage();
  await session.resume();
  expect([await session.token(), asked()]).toEqual(['fern-token', []]);
});

test('a stored refresh token is kept until the cookie has it', async () => {
  store({ ...sampleSession('fern'), refresh_token: 'from 0.1.0' });
  const session = await loadPage();
  await expect(session.resume()).rejects.toThrow('network');
  expect(localStorage['ambush.session']).toContain('from 0.1.0');

  answer(sampleSession('fern', 'renewed'));
  await session.resume();
  const request = fakeFetch.mock.lastCall?.[0];
  expect(request?.headers.get('Ambush-Refresh')).toBe('cookie');
  expect(await request?.json()).toMatchObject({ refresh_token: 'from 0.1.0' });
  expect(localStorage['ambush.session']).not.toContain('from 0.1.0');
  expect(session.userId).toBe('fern');
});

describe('with empty storage', () => {
  test('no new guest takes the place of the one in the cookie', async () => {
    const session = await loadPage();
    await expect(session.ensure()).rejects.toThrow('network');
    answer(sampleSession('fern'));
    await session.ensure();
    expect([session.userId, asked()]).toEqual(['fern', ['refresh', 'refresh']]);
  });

  test('a page without a cookie asks for it only once', async () => {
    const session = await loadPage();
    answer(null);
    answer(sampleSession('guest'));
    await session.resume();
    await session.ensure();
    expect([session.userId, asked()]).toEqual(['guest', ['refresh', 'guest']]);
  });
});

test('a sign-out made offline holds, and is sent before anyone else signs in', async () => {
  store(sampleSession('fern'));
  const offline = await loadPage();
  offline.signOut();
  expect([offline.user, offline.ended]).toEqual([null, null]);
  await expect(offline.resume()).rejects.toThrow('network');

  fakeFetch.mockClear();
  const session = await loadPage();
  for (const body of [null, null, sampleSession('guest')]) answer(body);
  await session.ensure();
  await session.resume();
  expect([session.userId, asked()]).toEqual(['guest', ['logout', 'refresh', 'guest']]);
});

test('a session ended elsewhere becomes no guest until the player has been told', async () => {
  store(sampleSession('fern'));
  const before = await loadPage();
  before.noteRefused('fern-token');
  answer({ code: 'unauthorized', reason: 'session_ended' }, 401);
  await expect(before.ensure()).rejects.toMatchObject({ refusal: { reason: 'session_ended' } });

  const session = await loadPage();
  expect(session.ended).toEqual({ nickname: 'fern', guest: false });
  session.acknowledgeEnd();
  answer(null);
  answer(sampleSession('guest'));
  await session.ensure();
  expect(session.userId).toBe('guest');
});

test('a banned user’s token is renewed all the same', async () => {
  store(sampleSession('fern'));
  const session = await loadPage();
  session.noteRefused('fern-token');
  answer({ ...sampleSession('fern', 'renewed'), banned: true });
  expect([await session.token(), session.isBanned]).toEqual(['renewed', true]);
  expect(await fakeFetch.mock.lastCall?.[0].json()).toEqual({ despite_ban: true });
});
