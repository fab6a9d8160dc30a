/** A pass means something different at each stage of a deal, and has a word for each. */

import { questionOf, type Question, type Turn, type View } from './model';
import { hasPlayBegun } from './trick';

/** Any action but a play or a bid of points. It is the key to that action's words. */
export type Reply = Question | 'noCall' | 'noRob' | 'noDouble' | 'noBid' | 'pass';

const NO: Record<Question, Reply> = { call: 'noCall', rob: 'noRob', double: 'noDouble' };

function reply(action: string, asked: Question | undefined, isInPlay: boolean): Reply {
  return questionOf(action) ?? (asked ? NO[asked] : isInPlay ? 'pass' : 'noBid');
}

/** What `action` would say, from the seat to act. */
export function replyNow(action: string, { question, landlord }: View): Reply {
  return reply(action, question, landlord !== null);
}

/** What a turn of `history` said. */
export function replyOf(turn: Turn, history: readonly Turn[]): Reply {
  return reply(turn.action, turn.declined, hasPlayBegun(history.slice(0, history.indexOf(turn))));
}
