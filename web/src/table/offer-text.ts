import type { Match } from '../api/types';
import { lookUp } from '../i18n/look-up';
import { tableWords } from '../i18n/table-words';

/** What an open offer asks for, in words that follow the asker's name. */
export function offerRequest({ kind, actions }: NonNullable<Match['offer']>): string {
  return lookUp(tableWords.offers, kind)?.(actions ?? 1) ?? tableWords.otherOffer;
}

/** For a player who waits for an answer. Their turn and their clock do not wait with them. */
export function waitingForAnswer({ legal, remaining_ms }: Match): string {
  if (legal.length === 0) return tableWords.offerSent;
  return remaining_ms === null ? tableWords.offerSentOnTurn : tableWords.offerSentOnClock;
}

/** How the latest offer ended. One that was accepted speaks for itself, and so does a result. */
export function offerEnding(match: Match): string | undefined {
  const { ended_offer, you, result } = match;
  if (!ended_offer || you === null || result) return undefined;
  const { seat, kind, outcome } = ended_offer;
  if (seat !== you) return outcome === 'withdrawn' ? tableWords.offerWithdrawn : undefined;
  // The server stops listing an offer that has been made too often, and its button goes grey.
  const isUsedUp = !match.commands.some((command) => command === `offer_${kind}`);
  if (outcome === 'declined' && isUsedUp) return tableWords.offersUsedUp;
  return lookUp(tableWords.offerEnds, outcome);
}
