/** What the module is told with each step, since it has no clock, store or randomness. */

import { randomKey } from '../api/client';
import { session } from '../api/session.svelte';
import type { Context, Owner } from '../engine/calls';
import { localId } from './ids';
import { keptCards } from './kept-cards';
import { words } from './words';

/** Whoever holds the device now. */
export function currentOwner(): Owner {
  return session.user ?? { id: 'device', nickname: words.me };
}

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** `freshId` is for a match that the step creates. */
export function contextAt(now: number, freshId = localId(randomKey())): Context {
  return {
    now: Math.round(now),
    owner: currentOwner(),
    cards: keptCards(),
    fresh: { id: freshId, seed: randomKey() + randomKey(), deck_seed: randomNumber() },
  };
}
