import { untrack } from 'svelte';
import type { LiveMatch } from '../transport/live-match.svelte';
import type { TableController } from './table-controller.svelte';

/** Holds the match while `wanted`, and lets it go afterwards, unless it was paused already. */
export function pauseWhile(
  wanted: () => boolean,
  live: LiveMatch,
  controller: TableController,
): void {
  const isWanted = $derived(wanted());
  let holding = false;
  // In order, since a sheet can close again before its pause has been answered.
  let queue = Promise.resolve();

  async function follow(hold: boolean): Promise<void> {
    if (holding && !hold) await controller.command('resume');
    holding = hold && live.can('offer_pause') && (await controller.command('offer_pause'));
  }

  $effect(() => {
    const hold = isWanted;
    untrack(() => (queue = queue.then(() => follow(hold))));
  });
}
