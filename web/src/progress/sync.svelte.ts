/** Merging the device's stars with the account's. */

import { untrack } from 'svelte';
import { api } from '../api/client';
import { bodyOf, refusalOf } from '../api/error';
import { network } from '../api/network.svelte';
import { session } from '../api/session.svelte';
import { stored } from '../device/storage';
import { progress } from './progress.svelte';
import { beyond, fromItems, MOST_STARS, toItems, type Earned, type Kind } from './stars';

/** The server's limit. */
const ITEMS_PER_CALL = 500;
const RETRY_MS = 30_000;

let latest: Promise<void> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Keeps the stars merged for as long as the app runs. */
export function followProgress(): void {
  carryOverTutorial();

  // A guest is made from signed-out play with no step between, so they are the same person.
  $effect(() => {
    const { user } = session;
    if (user?.guest && progress.toOffer > 0) untrack(() => progress.claim(user.id));
  });

  $effect(() => {
    void [network.recoveries, progress.gains, session.userId];
    untrack(() => void syncProgress());
  });
}

/** Release 0.1.0 kept Forest Ambush's lessons for the device. They go to whoever holds it now. */
export function carryOverTutorial(): void {
  const old = stored<{ learnt?: string[] }>('tutorial');
  for (const id of old.read()?.learnt ?? [])
    progress.earn('forest-ambush', 'lesson', id, MOST_STARS);
  old.write(null);
}

/** Fetches the account's stars, and sends those that it lacks. It never fails, but tries again. */
export function syncProgress(): Promise<void> {
  latest = latest.then(exchange).catch((error: unknown) => {
    const { code, retry_after } = refusalOf(error);
    // The network's return starts an exchange by itself.
    if (code === 'network' || code === 'banned') return;
    retry = setTimeout(() => void syncProgress(), Math.max(RETRY_MS, (retry_after ?? 0) * 1000));
  });
  return latest;
}

async function exchange(): Promise<void> {
  clearTimeout(retry);
  const { userId } = session;
  if (!userId || session.isBanned || !(await isStill(userId))) return;
  const theirs = fromItems((await bodyOf(api.GET('/api/v1/me/progress'))).items);
  if (session.userId !== userId) return;
  if (Object.keys(beyond(theirs, progress.mine)).length > 0) progress.add(userId, theirs);

  for (const batch of batchesOf(toItems(beyond(progress.mine, theirs)))) {
    if (!(await isStill(userId))) return;
    const items = batch as (Earned & { kind: Kind })[];
    await bodyOf(api.POST('/api/v1/me/progress', { body: { items } })).catch((error: unknown) => {
      if (refusalOf(error).code !== 'invalid') throw error;
    });
  }
}

/** Renewing the token can show that another tab has signed someone else in. */
async function isStill(userId: string): Promise<boolean> {
  await session.token();
  return session.userId === userId;
}

/** Each game goes by itself, so that one which the server refuses holds up no other. */
function batchesOf(items: Earned[]): Earned[][] {
  const batches: Earned[][] = [];
  for (const item of items) {
    const open = batches.find(
      (batch) => batch[0]?.game === item.game && batch.length < ITEMS_PER_CALL,
    );
    if (open) open.push(item);
    else batches.push([item]);
  }
  return batches;
}
