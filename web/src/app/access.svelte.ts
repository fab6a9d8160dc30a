/** Keeps what decides the player's screens up to date: the session, the site and a child's time. */

import { untrack } from 'svelte';
import { childMode } from '../api/child-mode.svelte';
import { network } from '../api/network.svelte';
import { session } from '../api/session.svelte';
import { site } from '../api/site.svelte';
import { keptMatches } from '../local/kept-matches.svelte';
import { router } from './router.svelte';

const SITE_FRESH_MS = 60_000;

let siteAskedAt = -Infinity;

/** A failure needs no words: the device's last knowledge holds until the next try. */
export function refreshAccess(): void {
  if (session.isBanned) return;
  if (childMode.isOn) childMode.refresh().catch(() => undefined);
  if (Math.abs(Date.now() - siteAskedAt) < SITE_FRESH_MS) return;
  siteAskedAt = Date.now();
  site.refresh().catch(() => (siteAskedAt = -Infinity));
}

export function followAccess(): void {
  $effect(() => {
    void network.recoveries;
    untrack(() => session.resume()).catch(() => undefined);
  });
  $effect(() => {
    // A parent's change of the minutes sends the user anew. A match from the device uses some up.
    void [network.recoveries, router.path, session.user, keptMatches.lastSentAt];
    untrack(refreshAccess);
  });
}
