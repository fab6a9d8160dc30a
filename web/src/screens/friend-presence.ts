import type { Friend } from '../api/types';
import { matchPath } from '../app/routes';
import { myMatches } from '../meeting/my-matches.svelte';

/** No frame says that a friend has come or gone. */
export const PRESENCE_REFRESH_MS = 15_000;

/** The table at which a friend may be watched. One that the player sits at is not for watching. */
export function watchPath({ match }: Friend): string | null {
  return match && !myMatches.unfinished.some(({ id }) => id === match) ? matchPath(match) : null;
}
