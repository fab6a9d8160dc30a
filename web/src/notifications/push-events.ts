/** The service worker's part in Web Push: showing a push, and following a tap on it. */

import { setIconBadge } from './icon-badge';

interface Push {
  title?: string;
  body?: string;
  url?: string;
  tag?: string;
  unread?: number;
}

interface AppWindow {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown): void;
}

/** The compiler has only a page's types, so this names the few of a worker's that are in use. */
export interface PushScope {
  location: { origin: string };
  registration: { showNotification(title: string, options: object): Promise<void> };
  clients: {
    matchAll(options: { type: 'window' }): Promise<AppWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
}

/** Every push is shown, even one that cannot be read: Safari ends a subscription that shows none. */
export async function showPush(scope: PushScope, text: string | undefined): Promise<void> {
  const { title = 'Ambush 伏兵', body, url, tag, unread } = parse(text);
  // A push that replaces one with the same tag is news all the same.
  const options = { body, tag, renotify: Boolean(tag), icon: '/icon-192.png', data: url };
  await scope.registration.showNotification(title, options);
  if (unread !== undefined) await setIconBadge(unread);
}

/** Brings the app to the front at `url`, which may only be one of its own addresses. */
export async function openApp({ clients, location }: PushScope, url: unknown): Promise<void> {
  const path = typeof url === 'string' && /^(\/[\w%-]+)+$/.test(url) ? url : '/inbox';
  const windows = await clients.matchAll({ type: 'window' });
  // The API's page is under the same worker, and is not the app.
  const app = windows.find((window) => !window.url.startsWith(`${location.origin}/docs`));
  if (!app) return void (await clients.openWindow(path));
  app.postMessage({ type: 'OPEN', path });
  await app.focus();
}

function parse(text: string | undefined): Push {
  try {
    return JSON.parse(text ?? '') ?? {};
  } catch {
    return {};
  }
}
