/** Points, moves and refusals, put into words. */

import type { LastAction } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { lookUp } from '../../i18n/look-up';
import type { Options } from '../../match/game';
import { nameOf, readPoint } from './geometry';
import { colourOf, type Effects, type View } from './model';
import { FIRST_STONES, isChoice, isSwap2, WITH_ADDED_STONES } from './swap2';
import { words } from './words';

export function describePoint({ moves, forbidden, line }: View, point: string): string {
  const { board } = words;
  const index = moves.indexOf(point);
  if (index < 0) {
    return t.common.list([
      nameOf(point),
      forbidden.includes(point) ? board.forbidden : board.empty,
    ]);
  }
  const parts = [nameOf(point), board.stone(words.sides[colourOf(index)], index + 1)];
  if (index === moves.length - 1) parts.push(board.last);
  if (line?.includes(point)) parts.push(board.winning);
  return t.common.list(parts);
}

export function turnPrompt(view: View, legal: readonly string[], draft: string): string {
  const aimed = readPoint(draft);
  if (aimed && legal.includes(aimed)) return words.hints.confirm(nameOf(aimed));
  if (view.step === 'choose') return words.swap2.choose;
  if (view.step) return askForStone(view);
  return view.forbidden.length > 0 ? words.hints.avoid : words.hints.pick;
}

function askForStone({ moves, step }: View): string {
  const [from, to] = step === 'add' ? [FIRST_STONES, WITH_ADDED_STONES] : [0, FIRST_STONES];
  const stone = words.swap2.stones[colourOf(moves.length)];
  return words.swap2.place(stone, moves.length - from + 1, to - from);
}

export function describeHint(action: string): { text: string; place: string } {
  const text = isChoice(action) ? words.swap2.choices[action].advice : words.advice(nameOf(action));
  return { text, place: '' };
}

export function nameAction(action: string): string {
  return isChoice(action) ? words.swap2.choices[action].name : nameOf(action);
}

export function narrate({ action }: LastAction<Effects>, view: View, name: string): string {
  const { swap2 } = words;
  if (action === 'add') return swap2.adds(name);
  if (isChoice(action)) {
    return swap2.took(name, words.sides[action === 'take:black' ? 'black' : 'white']);
  }
  if (!view.step) return words.told(name, nameOf(action));
  return swap2.placed(name, swap2.stones[colourOf(view.moves.length - 1)], nameOf(action));
}

/** The usual opening goes without saying. */
export function summarise(options: Options): string[] {
  const { rule, opening } = words.options;
  const ruleName = lookUp(rule.values, String(options.rule))?.name ?? String(options.rule);
  return isSwap2(options) ? [ruleName, opening.values.swap2.name] : [ruleName];
}

export function explain(reason: string, action: string): string | undefined {
  return lookUp(words.refusals, reason)?.(nameOf(action));
}
