import type { Match } from '../api/types';
import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';

/** What an open offer asks for, in words that follow the asker's name. */
export function offerRequest({ kind, actions }: NonNullable<Match['offer']>): string {
  return lookUp(t.table.offers, kind)?.(actions ?? 1) ?? t.table.otherOffer;
}

/** For a player who waits for an answer. Their turn and their clock do not wait with them. */
export function waitingForAnswer({ legal, remaining_ms }: Match): string {
  if (legal.length === 0) return t.table.offerSent;
  return remaining_ms === null ? t.table.offerSentOnTurn : t.table.offerSentOnClock;
}

/** How the latest offer ended. One that was accepted speaks for itself, and so does a result. */
export function offerEnding(match: Match): string | undefined {
  const { ended_offer, you, result } = match;
  if (!ended_offer || you === null || result) return undefined;
  const { seat, kind, outcome } = ended_offer;
  if (seat !== you) return outcome === 'withdrawn' ? t.table.offerWithdrawn : undefined;
  // The server stops listing an offer that has been made too often, and its button goes grey.
  const isUsedUp = !match.commands.some((command) => command === `offer_${kind}`);
  if (outcome === 'declined' && isUsedUp) return t.table.offersUsedUp;
  return lookUp(t.table.offerEnds, outcome);
}
