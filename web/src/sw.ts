/** Keeps a copy of the client, so that it opens and plays with no network, and shows pushes. */

import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { hasSimd } from './engine/simd';
import { WEIGHTS_CACHE } from './engine/weights-cache';
import { openApp, showPush, type PushScope } from './notifications/push-events';

/** The compiler cannot have a page's types and a worker's at once, so this names the few in use. */
declare const self: PushScope & {
  __WB_MANIFEST: PrecacheEntry[];
  location: Location;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message',
    listener: (event: {
      data?: { type?: string };
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
  addEventListener(
    type: 'push' | 'notificationclick',
    listener: (event: {
      data?: { text(): string } | null;
      notification: { data: unknown; close(): void };
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
};

/** The server's own paths, which must be left alone. */
const SERVER_PATHS = /^\/(api|docs|openapi\.json|asyncapi\.json|healthz|readyz)([/?]|$)/;
/** The console is not kept, and a kept page would, after a deploy, ask for one that is gone. */
const CONSOLE_PATHS = /^\/admin([/?]|$)/;

const files = self.__WB_MANIFEST;
const unusedModule = hasSimd() ? /\/plain-[^/]*\.wasm$/ : /\/simd-[^/]*\.wasm$/;
/** Gomoku's weights are small, and are kept with the module. Others wait until they are wanted. */
const isOnDemand = ({ url }: { url: string }): boolean =>
  url.endsWith('.bin') && !url.includes('/gomoku-');
const weights = files.filter(isOnDemand).map(({ url }) => new URL(url, self.location.href).href);

// The module comes with the rest, so that an update never leaves the app without the one it needs.
precacheAndRoute(files.filter((file) => !isOnDemand(file) && !unusedModule.test(file.url)));
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), {
    denylist: [SERVER_PATHS, CONSOLE_PATHS],
  }),
);
clientsClaim();

self.addEventListener('install', (event) => event.waitUntil(renewWeights()));
self.addEventListener('activate', (event) => event.waitUntil(removeOldWeights()));
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
self.addEventListener('push', (event) => event.waitUntil(showPush(self, event.data?.text())));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openApp(self, event.notification.data));
});

/** A device that has an earlier release's weights gets this one's before it switches. */
async function renewWeights(): Promise<void> {
  const cache = await caches.open(WEIGHTS_CACHE);
  const kept = (await cache.keys()).filter(isOnDemand).map(({ url }) => url);
  if (kept.length > 0) await cache.addAll(weights.filter((url) => !kept.includes(url)));
}

async function removeOldWeights(): Promise<void> {
  const cache = await caches.open(WEIGHTS_CACHE);
  for (const request of await cache.keys()) {
    if (!weights.includes(request.url)) await cache.delete(request);
  }
}
