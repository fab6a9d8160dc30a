/** Web Push in the browser. No push service takes part: the server's tests have a stand-in for one. */

import { createECDH, randomBytes } from 'node:crypto';
import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';

test.use({ serviceWorkers: 'allow' });

/** Only in the service worker. */
declare const self: EventTarget & {
  registration: { showNotification(title: string, options: object): Promise<void> };
  shown?: { title: string; data: string };
};

/** Runs in the page, before the app. Storage holds the subscription, so that it outlives a load. */
function standInForPushService(json: PushSubscriptionJSON): void {
  const subscription = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (localStorage.subscribed ? subscription : null),
    subscribe: async () => {
      localStorage.subscribed = true;
      return subscription;
    },
  });
  // Chromium without windows denies this whatever the test grants.
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Notification.requestPermission = async () => 'granted';
}

test('a parent allows push, a push leads to its screen, and signing out ends it', async ({
  server,
  player,
}) => {
  const { page } = player;
  // The endpoint is this test's own server, and nothing here makes it send.
  const { host } = new URL(server.url);
  await server.kill();
  await server.start({ AMBUSH_PUSH_SERVICES: host });
  await page.addInitScript(standInForPushService, {
    endpoint: `https://${host}/push`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  });
  const me = ApiPlayer.as(server, await player.becomeGuest());
  await me.call('/me/child-mode', { pin: '2468' }, 'PUT');
  await player.untilInstalled();

  await player.press('Inbox', 'Notifications on this device');
  await player.page.getByRole('combobox', { name: 'From' }).selectOption('19:00');
  await player.audit('turning push on');
  await player.submit({ 'Parent’s PIN': '2468' }, 'Turn on');
  await expect(player.prompt).toHaveText('Notifications are on.');
  expect(await me.call('/me/push')).toMatchObject({ quiet_from: '19:00', quiet_until: '08:00' });

  const worker = page.context().serviceWorkers()[0];
  await worker?.evaluate(() => {
    self.registration.showNotification = async (title, options) => {
      self.shown = { title, data: '', ...options };
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const registrationId = new Promise<string>((found) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) found(first.registrationId);
    }),
  );
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId: await registrationId,
    data: JSON.stringify({ title: 'A new friend', body: 'Granny', url: '/friends', tag: 'friend' }),
  });
  await expect
    .poll(() => worker?.evaluate(() => self.shown))
    .toMatchObject({ title: 'A new friend', body: 'Granny', tag: 'friend' });

  // The protocol cannot tap a notification, so the test makes that event.
  await worker?.evaluate(() => {
    const notification = { data: self.shown?.data, close: () => undefined };
    const waitUntil = (work: Promise<unknown>): unknown => work.catch(() => undefined);
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil }));
  });
  await expect(player.heading('Friends')).toBeVisible();

  await page.goto('/account');
  await player.press('Sign out');
  await player.submit({ 'Parent’s PIN': '2468' }, 'Sign out');
  await expect.poll(() => page.evaluate(() => 'subscribed' in localStorage)).toBe(false);
});
