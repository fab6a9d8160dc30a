import type { Match } from '../api/types';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';
import { myMatches } from '../meeting/my-matches.svelte';

/** Long enough to see the last move and who won. */
const RESULT_MS = 4_000;

/** Takes the player from a finished game of a tournament to their next one, once it is paired. */
export function goOnToNextGame(shown: () => Match): void {
  const isOver = $derived(Boolean(shown().tournament && shown().result && shown().you !== null));
  let hasSeenResult = $state(false);

  $effect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => (hasSeenResult = true), RESULT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!hasSeenResult) return;
    const { id, tournament } = shown();
    const next = myMatches.unfinished.find(
      (match) => match.tournament === tournament && match.id !== id,
    );
    if (next) router.replace(matchPath(next.id));
  });
}
