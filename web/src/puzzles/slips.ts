/** The puzzles in which a player has slipped or had a hint, so that a reload is no first try. */

import { session } from '../api/session.svelte';
import { stored } from '../device/storage';
import { progress } from '../progress/progress.svelte';
import { MOST_STARS } from '../progress/stars';

const MOST_KEPT = 200;

/** A stored format: `user/game/id`, the oldest first. The user is empty when signed out. */
const slips = stored<string[]>('puzzle-slips');

const keyOf = (game: string, id: string): string => `${session.userId ?? ''}/${game}/${id}`;
const allBut = (key: string): string[] => (slips.read() ?? []).filter((other) => other !== key);

export function noteSlip(game: string, id: string): void {
  const key = keyOf(game, id);
  slips.write([...allBut(key), key].slice(-MOST_KEPT));
}

/** Gives the stars for solving a puzzle, and tells how many it has now. Only the first time counts. */
export function award(game: string, id: string): number {
  const key = keyOf(game, id);
  if (progress.stars(game, 'puzzle', id) === 0) {
    progress.earn(game, 'puzzle', id, slips.read()?.includes(key) ? 1 : MOST_STARS);
  }
  const others = allBut(key);
  slips.write(others.length > 0 ? others : null);
  return progress.stars(game, 'puzzle', id);
}
