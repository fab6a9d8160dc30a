import { expect, test, vi } from 'vitest';
import { openApp, showPush, type PushScope } from './push-events';

const ORIGIN = 'https://ambush.test';

function scopeWith(...paths: string[]): { scope: PushScope; log: unknown[] } {
  const log: unknown[] = [];
  const windows = paths.map((path) => ({
    url: ORIGIN + path,
    postMessage: (message: unknown) => log.push([path, message]),
    focus: async () => log.push('focus'),
  }));
  const scope: PushScope = {
    location: { origin: ORIGIN },
    registration: { showNotification: async (title) => void log.push(title) },
    clients: { matchAll: async () => windows, openWindow: async (url) => log.push(url) },
  };
  return { scope, log };
}

test('a tap goes to the open app, or opens it', async () => {
  const [open, closed] = [scopeWith('/docs/', '/record'), scopeWith('/docs/')];
  for (const { scope } of [open, closed]) await openApp(scope, '/match/m1');
  expect(open.log).toEqual([['/record', { type: 'OPEN', path: '/match/m1' }], 'focus']);
  expect(closed.log).toEqual(['/match/m1']);
});

test.each(['https://elsewhere.test/', '//elsewhere.test', undefined])(
  'a tap on a push for %s opens the inbox',
  async (url) => {
    const { scope, log } = scopeWith();
    await openApp(scope, url);
    expect(log).toEqual(['/inbox']);
  },
);

test('every push is shown, and its count goes on the icon', async () => {
  const setAppBadge = vi.fn(async () => undefined);
  vi.stubGlobal('navigator', { setAppBadge });
  const { scope, log } = scopeWith();
  for (const text of ['{"title":"Hello","unread":2}', 'null', '{', undefined]) {
    await showPush(scope, text);
  }
  expect(log).toEqual(['Hello', ...Array(3).fill('Ambush 伏兵')]);
  expect(setAppBadge.mock.calls).toEqual([[2]]);
});
