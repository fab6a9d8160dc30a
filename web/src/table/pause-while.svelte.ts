/** Pausing a match that only this player is in, for as long as they cannot see it. */

import { untrack } from 'svelte';
import { stored } from '../device/storage';
import type { LiveMatch } from '../transport/live-match.svelte';
import type { TableController } from './table-controller.svelte';

/** The match that `pauseWhile` holds, so that it can let go after a reload too. */
const held = stored<string>('held', 'tab');

/** Holds the match while `wanted`, and lets it go afterwards, unless it was paused already. */
export function pauseWhile(
  wanted: () => boolean,
  live: LiveMatch,
  controller: TableController,
): void {
  const id = live.match?.id ?? null;
  const isWanted = $derived(wanted());
  let holding = held.read() === id && live.match?.status === 'paused';
  // In order, since a sheet can close again before its pause has been answered.
  let queue = Promise.resolve();

  async function follow(hold: boolean): Promise<void> {
    if (hold && !holding && live.can('offer_pause')) {
      // Before the answer, which a page that is closing never gets.
      held.write(id);
      holding = await controller.command('offer_pause');
    } else if (holding && !hold) {
      holding = false;
      // A refusal is no news: another device has resumed or ended the match.
      await live.command('resume');
    }
    if (!holding) held.write(null);
  }

  $effect(() => {
    const hold = isWanted;
    untrack(() => (queue = queue.then(() => follow(hold))));
  });
}
