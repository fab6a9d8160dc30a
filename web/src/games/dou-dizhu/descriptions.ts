/** Cards, turns and refusals, put into words. */

import type { LastAction } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { lookUp } from '../../i18n/look-up';
import { faceOf, raisedIn, rankOf, ranksOf } from './cards';
import {
  bidOf,
  LAST_DEAL,
  PASS,
  playsOf,
  playToBeat,
  ranksPlayed,
  type Card,
  type Effects,
  type View,
} from './model';
import { replyNow, replyOf } from './replies';
import { isPlay } from './shapes';
import { words } from './words';

export function rankName(rank: string): string {
  return lookUp(words.cards.jokers, rank) ?? faceOf(rank);
}

export function cardName(card: Card): string {
  const suit = lookUp(words.cards.suits, card.charAt(1));
  return suit ? words.cards.name(faceOf(rankOf(card)), suit) : rankName(card);
}

function spell(ranks: string): string {
  return [...ranks].map(rankName).join(' ');
}

export function turnPrompt(view: View, legal: readonly string[], draft: string): string {
  const { hints } = words;
  if (view.question) return hints.questions[view.question];
  if (view.landlord === null) return hints.bid;
  const plays = playsOf(legal);
  if (plays.length === 0) return hints.nothing;
  const raised = ranksOf(raisedIn(draft, view.hand));
  if (plays.includes(raised)) return hints.confirm(spell(raised));
  const rival = playToBeat(view);
  if (!rival?.kind) return raised ? hints.notAPlay : hints.lead;
  if (raised) return isPlay(raised) ? hints.notEnough : hints.notAPlay;
  // The view does not name its own seat, but the seat to act follows the last one that did.
  const seat = ((view.history.at(-1)?.seat ?? 0) + 1) % view.counts.length;
  const isPartners = seat !== view.landlord && rival.seat !== view.landlord;
  return isPartners ? hints.partner : hints.beat(words.kinds[rival.kind]);
}

export function describeHint(action: string, view: View): { text: string; place: string } {
  const { advice } = words;
  const [ranks, points] = [ranksPlayed(action), bidOf(action)];
  if (ranks) return { text: advice.play, place: spell(ranks) };
  if (points) return { text: advice.bid(points), place: '' };
  return { text: advice[replyNow(action, view)], place: '' };
}

export function nameAction(action: string, view: View): string {
  const { actions } = words;
  const [ranks, points] = [ranksPlayed(action), bidOf(action)];
  if (ranks) return spell(ranks);
  if (points) return actions.bid(points);
  return actions[replyNow(action, view)];
}

export function fitsHint(action: string, draft: string, { hand }: View): boolean {
  return ranksOf(raisedIn(draft, hand)) === (ranksPlayed(action) ?? '');
}

export function narrate(last: LastAction<Effects>, view: View, name: string): string {
  const { cards, kind, redeal } = last.effects;
  if (cards && kind) {
    const told = words.told.play(name, words.kinds[kind], spell(ranksOf(cards)));
    return t.common.sentences(told, words.table.cardsLeft(view.counts[last.seat] ?? 0));
  }
  const points = bidOf(last.action);
  if (points) return words.told.bid(name, points);
  // A new deal has no history, but it asks what the last one did.
  const turn = view.history.at(-1);
  const told = words.told[turn ? replyOf(turn, view.history) : replyNow(PASS, view)](name);
  return redeal ? t.common.sentences(told, words.table.redealt(view.deal, LAST_DEAL)) : told;
}

export function explain(reason: string): string | undefined {
  return lookUp(words.refusals, reason);
}

export function whyAborted({ history, counts }: View): string | undefined {
  const allPassed =
    history.length === counts.length && history.every(({ action }) => action === PASS);
  return allPassed ? words.endings.noBid : undefined;
}
