/** Sending finished matches to the record of the user who played them. */

import { childMode } from '../api/child-mode.svelte';
import { api } from '../api/client';
import { bodyOf, refusalOf } from '../api/error';
import { session } from '../api/session.svelte';
import { loadEngine } from '../engine';
import { hasResult, keptMatches } from './kept-matches.svelte';
import { amendMatch, removeMatch, type KeptMatch } from './match-store';

/** Sending the same log again would get the same answer. */
const FINAL_REFUSALS = ['invalid', 'too_large', 'malformed', 'forbidden', 'unreadable_log'];
const RETRY_MS = 30_000;
/** So many matches that need no sending stay, for their replays. */
const SETTLED_KEPT = 50;

let isSending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends all that wait, the oldest first. The server counts a match once, however often it is sent. */
export async function sendFinishedMatches(): Promise<void> {
  if (isSending) return;
  isSending = true;
  clearTimeout(retry);
  try {
    const tried = new Set<string>();
    const next = (): KeptMatch | undefined =>
      keptMatches.toSend.filter(({ id }) => !tried.has(id)).at(-1);
    for (let kept = next(); kept; kept = next()) {
      tried.add(kept.id);
      await send(kept);
    }
    if (tried.size > 0) await removeOldMatches();
  } catch (error) {
    const askedMs = (refusalOf(error).retry_after ?? 0) * 1000;
    retry = setTimeout(() => void sendFinishedMatches(), Math.max(RETRY_MS, askedMs));
  } finally {
    isSending = false;
  }
}

async function send({ id, owner, log }: KeptMatch): Promise<void> {
  try {
    const body = (await loadEngine()).call('upload', { log });
    // Renewing the token can show that another tab has signed someone else in.
    await session.token();
    if (session.userId !== owner) return;
    await bodyOf(api.POST('/api/v1/matches/offline', { body }));
    childMode.noteSent(id);
    await amendMatch(id, () => ({ sentAt: Date.now() }));
  } catch (error) {
    const { code, detail } = refusalOf(error);
    if (!FINAL_REFUSALS.includes(code)) throw error;
    await amendMatch(id, () => ({ refusal: detail ?? code }));
  }
}

/** Never one that is unfinished, or whose result the server does not have. */
export async function removeOldMatches(): Promise<void> {
  const isSettled = (kept: KeptMatch): boolean =>
    Boolean(kept.sentAt || (kept.summary.result && !hasResult(kept)));
  for (const { id } of keptMatches.all.filter(isSettled).slice(SETTLED_KEPT)) await removeMatch(id);
}

/** Gives matches that were played signed out to `userId`, unless another tab has given them away. */
export async function claimMatches(matches: KeptMatch[], userId: string): Promise<void> {
  for (const { id } of matches) await amendMatch(id, ({ owner }) => ({ owner: owner ?? userId }));
}

/** They stay on the device, and whoever signs in next is asked. */
export async function declineMatches(matches: KeptMatch[], userId: string): Promise<void> {
  for (const { id } of matches) {
    await amendMatch(id, ({ declinedBy = [] }) => ({ declinedBy: [...declinedBy, userId] }));
  }
}

/** A server that has been upgraded may take what it once refused. */
export function sendAgain({ id }: KeptMatch): Promise<void> {
  return amendMatch(id, () => ({ refusal: undefined }));
}
