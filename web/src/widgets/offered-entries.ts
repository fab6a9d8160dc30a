import { site } from '../api/site.svelte';
import { stored } from '../device/storage';
import { GAMES } from '../games/registry';
import type { GameEntry } from '../match/game';

/** The games that the site's operator offers. */
export function offeredEntries(): GameEntry[] {
  return GAMES.filter(({ id }) => site.offers(id));
}

/** The game that was last chosen on the home screen. */
export const lastChosenGame = stored<string>('game');

export function chosenEntry(id = lastChosenGame.read()): GameEntry | undefined {
  return offeredEntries().find((entry) => entry.id === id) ?? offeredEntries()[0];
}
