/** Points, moves and refusals, put into words. */

import { t } from '../../i18n/index.svelte';
import { lookUp } from '../../i18n/look-up';
import { nameOf, readPoint } from './geometry';
import { colourOf, type View } from './model';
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
  return view.forbidden.length > 0 ? words.hints.avoid : words.hints.pick;
}

export function explain(reason: string, action: string): string | undefined {
  return lookUp(words.refusals, reason)?.(nameOf(action));
}
