/** What a player calls out on making a turn. */

import { lookUp } from '../../i18n/look-up';
import { rankOf } from './cards';
import { bidOf, isNearlyOut, type Turn, type View } from './model';
import { replyOf } from './replies';
import { words } from './words';

/** The few words in the seat's bubble. */
export function callOf(turn: Turn, history: readonly Turn[]): string {
  const { action, kind, cards: [card = ''] = [] } = turn;
  if (kind === 'solo' || kind === 'pair' || kind === 'trio') {
    return words.calls[kind](lookUp(words.calls.ranks, rankOf(card)) ?? '');
  }
  if (kind) return words.kinds[kind];
  const points = bidOf(action);
  return points ? words.calls.bid(points) : words.actions[replyOf(turn, history)];
}

/** What the voice says of the latest turn: the call, and a warning from a player nearly out. */
export function announcementOf(turn: Turn, { history, counts }: View): string {
  const call = callOf(turn, history);
  const left = counts[turn.seat] ?? 0;
  return turn.cards && isNearlyOut(left) ? words.calls.fewLeft(call, left) : call;
}
