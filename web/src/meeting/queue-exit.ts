/** Leaving the queue for certain. A ticket does not lapse while the app has its socket. */

import { api } from '../api/client';
import { bodyOf, refusalOf } from '../api/error';
import { session } from '../api/session.svelte';
import { stored } from '../device/storage';

export const RETRY_MS = 2_000;
const WORTH_RETRYING = ['network', 'unavailable', 'internal', 'rate_limited'];

/** The user for whom this tab may hold a ticket. It outlives a reload, as the ticket does. */
const holder = stored<string>('queued', 'tab');
/** Rises with each ticket, so that the exit from an old one cannot cancel the next. */
let tickets = 0;
let lastAttempt: Promise<unknown> = Promise.resolve();

/** Call it before asking for a ticket. */
export async function noteJoining(): Promise<void> {
  tickets += 1;
  holder.write(session.userId);
  await lastAttempt;
}

export function noteMatched(): void {
  holder.write(null);
}

/** Asks until the server answers. Gives the match that came first, if one did. */
export async function leaveQueue(): Promise<string | null> {
  const ticket = tickets;
  while (ticket === tickets && session.userId && holder.read() === session.userId) {
    const attempt = bodyOf(api.DELETE('/api/v1/queue'));
    lastAttempt = attempt.catch(() => undefined);
    try {
      const { match } = await attempt;
      if (ticket === tickets) holder.write(null);
      return match ?? null;
    } catch (error) {
      if (!WORTH_RETRYING.includes(refusalOf(error).code)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return null;
}

/** For a page that has loaded on another screen. If a match came first, Home lists it. */
export function leaveForgottenQueue(): void {
  leaveQueue().catch(() => undefined);
}
