import { site } from '../api/site.svelte';
import { GAMES } from '../games/registry';
import type { GameEntry } from '../match/game';

/** The games that the site's operator offers. */
export function offeredEntries(): GameEntry[] {
  return GAMES.filter(({ id }) => site.offers(id));
}
