// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import { answerNextFetch, fakeFetch, passTime, useFakeServer } from '../api/fake-server.testing';
import { sampleSession } from '../api/samples.testing';
import { session } from '../api/session.svelte';
import { settings } from '../device/settings.svelte';
import { keepPushCurrent, pushObstacle, savePush, SUBSCRIBE_TIMEOUT_MS } from './push';
import { pushRecord } from './push-record';

const QUIET = { from: '20:00', until: '07:00' };

let held: object | null;
let told: Record<string, unknown>[];
let serverHasIt: boolean;

const subscribe = vi.fn<() => Promise<object>>();

useFakeServer();

beforeEach(() => {
  [held, told, serverHasIt] = [null, [], true];
  settings.language = 'en';
  const subscription = {
    endpoint: 'https://push.test/1',
    toJSON: () => ({ keys: { p256dh: 'p', auth: 'a' } }),
    unsubscribe: async () => (held = null),
  };
  subscribe.mockReset().mockImplementation(async () => (held = subscription));
  const registration = { pushManager: { subscribe, getSubscription: async () => held } };
  const serviceWorker = {
    ready: Promise.resolve(registration),
    getRegistration: async () => registration,
  };
  vi.stubGlobal('navigator', { languages: ['en'], serviceWorker });
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('PushManager', {});
  vi.stubGlobal('Notification', {
    permission: 'granted',
    requestPermission: async () => 'granted',
  });
  fakeFetch.mockImplementation(async (request) => {
    if (request.method === 'PUT') told.push((await request.json()) as Record<string, unknown>);
    return Response.json({ public_key: 'key', subscribed: serverHasIt });
  });
});

test('an iPhone is told to install the app, and an installed one that it is too old', () => {
  expect(pushObstacle()).toBeNull();
  vi.stubGlobal('navigator', { standalone: false });
  expect(pushObstacle()).toBe('install');
  vi.stubGlobal('navigator', { standalone: true });
  expect(pushObstacle()).toBe('unsupported');
  vi.stubGlobal('isSecureContext', false);
  expect(pushObstacle()).toBe('insecure');
});

test('a push service that never answers is given up on', async () => {
  subscribe.mockReturnValue(new Promise(() => undefined));
  const failure = savePush(null).catch((error: unknown) => error);
  await vi.waitFor(() => expect(subscribe).toHaveBeenCalled());
  await passTime(SUBSCRIBE_TIMEOUT_MS);
  expect([await failure, told]).toMatchObject([{ refusal: { reason: 'unreachable' } }, []]);
});

test('a wrong PIN leaves no subscription behind', async () => {
  answerNextFetch({ public_key: 'key' });
  answerNextFetch({ code: 'invalid', field: 'pin' }, 422);
  await expect(savePush(null, '0000')).rejects.toMatchObject({ refusal: { field: 'pin' } });
  expect([subscribe.mock.calls.length, held, pushRecord.read()]).toEqual([1, null, null]);
});

test('the server hears of a new language or session, and of nothing else', async () => {
  await savePush(QUIET);
  await keepPushCurrent();
  settings.language = 'zh';
  await keepPushCurrent();
  serverHasIt = false;
  await keepPushCurrent();
  expect(told).toMatchObject(
    ['en', 'zh', 'zh'].map((language) => ({ language, quiet_from: '20:00' })),
  );
});

test('the next user of the device gets none of the last one’s pushes', async () => {
  await savePush(QUIET);
  session.begin(sampleSession('moss'));
  await keepPushCurrent();
  expect([held, pushRecord.read(), told.length]).toEqual([null, null, 1]);
});
