/** What the table says of each step of Swap2. */

import type { Match } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { optionsOf } from '../../match/options';
import { ownSeat } from '../../match/seats';
import { colourOfSeat, type View } from './model';
import { hasAdded, isSwap2, WITH_ADDED_STONES } from './swap2';
import { words } from './words';

/** The colours are told until both sides have moved, as a bot's move may follow its choice at once. */
const TOLD_UNTIL_STONES = WITH_ADDED_STONES + 2;

type NameOf = (seat: number) => string;

export function describeStep(match: Match, nameOf: NameOf): string | undefined {
  const { turn, you } = match;
  const view = match.view as unknown as View;
  if (!isSwap2(optionsOf(match)) || turn === null) return undefined;
  if (!view.step) {
    return view.moves.length < TOLD_UNTIL_STONES ? describeColours(match, view, nameOf) : undefined;
  }
  const step =
    words.swap2.steps[view.step === 'choose' && hasAdded(view) ? 'chooseLast' : view.step];
  const other = nameOf(1 - turn);
  if (you === turn) return step.acting(other);
  return you === null ? step.watching(other) : step.waiting;
}

function describeColours(match: Match, view: View, nameOf: NameOf): string {
  const { swap2, sides } = words;
  const own = ownSeat(match);
  const sideOf = (seat: number): string => sides[colourOfSeat(view, seat) ?? 'black'];
  const is = (seat: number): string =>
    seat === own ? swap2.youAre(sideOf(seat)) : swap2.is(nameOf(seat), sideOf(seat));

  if (!match.last?.action.startsWith('take:')) {
    const first = own ?? view.black ?? 0;
    return t.common.sentences(is(first), is(1 - first));
  }
  const { seat } = match.last;
  const took = swap2.took(seat === own ? t.common.you : nameOf(seat), sideOf(seat));
  return [took, is(1 - seat), swap2.whiteNext].reduce(t.common.sentences);
}
