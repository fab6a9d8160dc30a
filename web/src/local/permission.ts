/** The site's and the parents' limits, as far as the device has heard of them. */

import { childMode } from '../api/child-mode.svelte';
import { ApiError } from '../api/error';
import { site } from '../api/site.svelte';
import type { StoredLog } from '../engine/calls';

/** As on the server, a longer gap between two moves is a break. */
const LONGEST_GAP_MS = 120_000;

/** Throws the refusal that the server would give to a new match. One that has begun goes on. */
export function checkMayStart(game: string): void {
  if (!site.offers(game)) throw new ApiError({ code: 'forbidden', reason: 'game_not_offered' });
  if (childMode.isTimeUp) throw new ApiError({ code: 'forbidden', reason: 'time_is_up' });
}

/** Takes the time that the newest move took from a child's allowance, if the move is theirs. */
export function chargePlayTime({ id, entries }: StoredLog): void {
  const marks = entries.filter(
    ({ by, kind }) => kind === 'start' || (by === 'player' && kind === 'action'),
  );
  const [before, move] = marks.slice(-2);
  if (before && move && move === entries.at(-1)) {
    childMode.spend(id, Math.min(move.at - before.at, LONGEST_GAP_MS) / 1000);
  }
}
