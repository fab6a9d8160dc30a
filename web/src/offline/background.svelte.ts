/** What offline play does on every screen, unseen. */

import { untrack } from 'svelte';
import { network } from '../api/network.svelte';
import { session } from '../api/session.svelte';
import { keepWeights, moduleUrl } from '../engine/files';
import { finishErasure } from '../local/erasure';
import { keptMatches } from '../local/kept-matches.svelte';
import { sendFinishedMatches } from '../local/uploads';
import { abortDuplicates } from '../transport/duplicate-matches';

/** Safari cannot say when it is idle. */
const PRESUMED_IDLE_MS = 3_000;

export function runOfflinePlay(): void {
  $effect(() => untrack(() => keptMatches.follow()));
  finishErasure().catch(() => undefined);
  // Where there is a service worker, it keeps these files with the rest.
  if (!('serviceWorker' in navigator)) whenIdle(() => void fetchFiles().catch(() => undefined));

  const waiting = $derived(keptMatches.toSend.map(({ id }) => id).join());
  $effect(() => {
    void network.recoveries;
    if (waiting) untrack(() => void sendFinishedMatches());
  });

  $effect(() => {
    void network.recoveries;
    if (session.userId) untrack(() => void abortDuplicates());
  });
}

function whenIdle(work: () => void): void {
  // eslint-disable-next-line compatibility/script -- Safari gets the timer.
  if ('requestIdleCallback' in globalThis) requestIdleCallback(work);
  else setTimeout(work, PRESUMED_IDLE_MS);
}

/** Into the browser's ordinary cache, from which a page that stays open can still play. */
async function fetchFiles(): Promise<void> {
  const [{ workerUrl }] = await Promise.all([
    import('../engine/bot-worker'),
    import('../engine/engine'),
    import('../transport/local-transport'),
  ]);
  for (const url of [workerUrl, moduleUrl()]) await (await fetch(url)).blob();
  await keepWeights('gomoku');
}
