import type { Match } from '../api/types';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';
import { keepScreenAwake } from '../device/wake-lock';
import { myMatches } from '../meeting/my-matches.svelte';

/** Long enough to see the last move and who won. */
const RESULT_MS = 4_000;
/** A tablet that slept would miss its next game. The table cannot tell that none will come. */
const AWAKE_MS = 20 * 60_000;

/** Takes the player from a finished game of a tournament to their next one, once it is paired. */
export function goOnToNextGame(shown: () => Match): void {
  const isOver = $derived(Boolean(shown().tournament && shown().result && shown().you !== null));
  let hasSeenResult = $state(false);
  let hasWaitedLong = $state(false);

  $effect(() => {
    if (!isOver) return;
    const timers = [
      setTimeout(() => (hasSeenResult = true), RESULT_MS),
      setTimeout(() => (hasWaitedLong = true), AWAKE_MS),
    ];
    return () => timers.forEach(clearTimeout);
  });

  $effect(() => {
    if (isOver && !hasWaitedLong) return keepScreenAwake();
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
