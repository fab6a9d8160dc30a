/** The player's deck and collection as the server last listed them, to play with offline. */

import { session } from '../api/session.svelte';
import { stored } from '../device/storage';
import type { CardIds } from '../engine/calls';

const byUser = stored<Record<string, Partial<CardIds>>>('cards');

/** Empty lists stand for the cards that everyone starts with. */
export function keptCards(): CardIds {
  return { deck: [], owned: [], ...byUser.read()?.[session.userId ?? ''] };
}

export function keepCards(userId: string, cards: Partial<CardIds>): void {
  const all = byUser.read();
  byUser.write({ ...all, [userId]: { ...all?.[userId], ...cards } });
}
