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
export function offerEnding({ ended_offer, you, result }: Match): string | undefined {
  if (!ended_offer || you === null || result) return undefined;
  if (ended_offer.seat === you) return lookUp(t.table.offerEnds, ended_offer.outcome);
  return ended_offer.outcome === 'withdrawn' ? t.table.offerWithdrawn : undefined;
}
