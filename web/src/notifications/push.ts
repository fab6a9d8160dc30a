/** This browser's subscription to Web Push. */

/* eslint-disable compatibility/script -- `pushObstacle` tests for all that this file uses. */

import { childMode } from '../api/child-mode.svelte';
import { api } from '../api/client';
import { ApiError, bodyOf, isUnanswered } from '../api/error';
import { session } from '../api/session.svelte';
import { language } from '../i18n/index.svelte';
import { ownTimeZone } from '../i18n/time-zone';
import { pushRecord, type QuietHours } from './push-record';

/** A browser that cannot reach its push service may never answer. */
export const SUBSCRIBE_TIMEOUT_MS = 20_000;

const ROUTE = '/api/v1/me/push';

export type PushObstacle = 'insecure' | 'install' | 'unsupported' | 'blocked';

/** Why this browser cannot take pushes, if it cannot. */
export function pushObstacle(): PushObstacle | null {
  if (!isSecureContext) return 'insecure';
  if (!(
    'serviceWorker' in navigator &&
    'PushManager' in globalThis &&
    'Notification' in globalThis
  )) {
    // Only Apple's browsers have this, and on iOS only the installed app has push.
    return (navigator as { standalone?: boolean }).standalone === false ? 'install' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'blocked' : null;
}

/** Null unless both the server and the browser hold the subscription. */
export async function pushSettings(): Promise<{ quiet: QuietHours | null } | null> {
  const { subscribed, quiet_from: from, quiet_until: until } = await bodyOf(api.GET(ROUTE));
  if (!subscribed || !(await heldSubscription())) return null;
  return { quiet: from && until ? { from, until } : null };
}

/** Turns push on, or changes its quiet hours. Browsers ask for permission only just after a tap. */
export async function savePush(quiet: QuietHours | null, pin?: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError({ code: 'push', reason: 'not_allowed' });
  }
  const held = pushRecord.read() && (await heldSubscription());
  const subscription = held ?? (await subscribe());
  try {
    await tellServer(subscription, quiet, pin);
  } catch (error) {
    if (!held && !isUnanswered(error)) await subscription.unsubscribe();
    throw error;
  }
}

/** The browser goes first, since that alone ends the pushes, even offline. */
export async function turnPushOff(): Promise<void> {
  await leavePush();
  // If this is lost, the push service tells the server that the subscription is gone.
  await api.DELETE(ROUTE).catch(() => undefined);
}

/**
 * Ends the subscription of a user who has signed out. Otherwise it tells the server of a new
 * session, language, time zone or endpoint, except in child mode, where that takes the PIN.
 */
export async function keepPushCurrent(): Promise<void> {
  const record = pushRecord.read();
  if (!record) return;
  if (record.userId !== session.userId || pushObstacle()) return leavePush();
  if (childMode.isOn) return;
  const subscription = (await heldSubscription()) ?? (await subscribe());
  const isSame =
    record.endpoint === subscription.endpoint &&
    record.language === language() &&
    record.timeZone === ownTimeZone();
  if (isSame && (await pushSettings())) return;
  if (record.userId === session.userId) await tellServer(subscription, record.quiet);
}

/** Also takes away what is on show, which the next user of the device should not read. */
async function leavePush(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await heldSubscription())?.unsubscribe();
  pushRecord.write(null);
  for (const shown of (await registration?.getNotifications?.()) ?? []) shown.close();
}

async function heldSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

async function subscribe(): Promise<PushSubscription> {
  const { public_key } = await bodyOf(api.GET('/api/v1/push/key'));
  const subscribing = navigator.serviceWorker.ready.then(async ({ pushManager }) => {
    // One that is left over may be another user's, or for another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key });
  });
  const timeout = new Promise<null>((give) => setTimeout(() => give(null), SUBSCRIBE_TIMEOUT_MS));
  const subscription = await Promise.race([subscribing.catch(() => null), timeout]);
  if (!subscription) throw new ApiError({ code: 'push', reason: 'unreachable' });
  return subscription;
}

async function tellServer(
  subscription: PushSubscription,
  quiet: QuietHours | null,
  pin?: string,
): Promise<void> {
  const { endpoint } = subscription;
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const record = {
    userId: session.userId,
    endpoint,
    language: language(),
    timeZone: ownTimeZone(),
    quiet,
  };
  const body = {
    endpoint,
    keys: { p256dh, auth },
    language: record.language,
    time_zone: record.timeZone,
    quiet_from: quiet?.from ?? null,
    quiet_until: quiet?.until ?? null,
    pin,
  };
  await bodyOf(api.PUT(ROUTE, { body }));
  pushRecord.write(record);
}
