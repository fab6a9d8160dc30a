import { session } from '../api/session.svelte';
import { isLocal } from '../local/ids';
import { hasLiveClock } from '../match/clocks';
import { isAlone } from '../match/seats';
import type { LiveMatch } from '../transport/live-match.svelte';

/** Stops watching. A clock that runs against nobody but the player is paused first. */
export async function leaveTable(live: LiveMatch): Promise<void> {
  const { match } = live;
  const isSeated = match?.seats.some(({ user_id }) => user_id === session.userId);
  const isOwn = isSeated || (match && isLocal(match.id));
  const isTimed = match && isAlone(match) && hasLiveClock(match);
  if (isOwn && isTimed && live.can('offer_pause')) await live.closeAfter('offer_pause');
  else live.close();
}
