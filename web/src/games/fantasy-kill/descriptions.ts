/** Cards, moves, rules and refusals as sentences. */

import type { LastAction } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { lookUp } from '../../i18n/look-up';
import { formatSigned } from '../../match/points';
import { cardName } from './catalogue.svelte';
import { EDGES, isPicking, readAction } from './model';
import type { Capture, Card, Effects, View } from './model';
import { playback } from './playback.svelte';
import { notableRules, type Rules } from './rules';
import { words } from './words';

type Named = { name: string; note: string };

export function describeCard(card: Card | null): string {
  if (!card) return words.table.hidden;
  const edges = EDGES.map((edge) => `${words.edges[edge]} ${card[edge]}`);
  const element = card.element ? [words.elements[card.element]] : [];
  return t.common.list([cardName(card.id), ...edges, ...element]);
}

export function describeCell(view: View, cell: string, bonus: number | undefined): string {
  const [placed, element] = [view.board[cell], view.cells[cell]];
  const parts = [
    cell.toUpperCase(),
    placed ? words.sides[placed.owner] : words.table.empty,
    placed && describeCard(placed.card),
    element && words.table.elementCell(words.elements[element]),
    bonus && formatSigned(bonus),
  ];
  return t.common.list(parts.flatMap((part) => part || []));
}

export function valueWords(name: keyof Rules, value: unknown): Named {
  const values: Record<string, Named> = words.options[name].values;
  return lookUp(values, String(value)) ?? { name: String(value), note: '' };
}

export function ruleWords(rules: Rules): Named[] {
  return notableRules(rules).map((name) => valueWords(name, rules[name]));
}

export function turnPrompt(view: View, _legal: readonly string[], draft: string): string {
  if (isPicking(view)) return words.hints.prize;
  return draft ? words.hints.cell : words.hints.card;
}

export function describeHint(action: string): { text: string; place: string } {
  const { index = 0, cell } = readAction(action);
  return {
    text: cell ? words.hints.advice : words.hints.prizeAdvice,
    place: t.common.list([words.hints.nthCard(index + 1), ...(cell ? [cell.toUpperCase()] : [])]),
  };
}

export function nameAction(action: string): string {
  const { index = 0, cell } = readAction(action);
  return cell ? `#${index + 1} → ${cell.toUpperCase()}` : words.hints.nthCard(index + 1);
}

function describeCapture({ rule, cell = '', wall }: Capture): string {
  return words.told.takes(words.captureLabels[rule], wall ? words.walls[wall] : cell.toUpperCase());
}

export function narrate({ effects }: LastAction<Effects>, _view: View, name: string): string {
  if ('prize' in effects) return words.told.picks(name, cardName(effects.prize.id));
  return [
    words.told.places(name, describeCard(effects.card), effects.cell.toUpperCase()),
    ...effects.captures.map(describeCapture),
    ...(effects.sudden_death ? [words.table.nextRound] : []),
  ].reduce((told, next) => t.common.sentences(told, next));
}

export function commentary(): string | undefined {
  const { frame } = playback;
  if (!frame) return undefined;
  if (frame.kind === 'draw') return words.table.nextRound;
  if (frame.kind === 'landing') return words.table.arrives(cardName(frame.placement.card.id));
  return t.common.sentences(words.captureLabels[frame.capture.rule], words.why[frame.capture.rule]);
}
