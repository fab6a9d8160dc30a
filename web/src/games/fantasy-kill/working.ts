/** The numbers behind a move's captures, as a pupil would write them out. */

import { edgeTowards, neighbourOf, OPPOSITE } from './grid';
import { HIGHEST_EDGE } from './model';
import type { Capture, CaptureRule, Edge, Element, Placement, View } from './model';

/** One edge of a card, or the border. */
export interface Term {
  printed: number;
  /** Whose it was before the move. The border is nobody's. */
  owner: number | null;
  /** What the cell's element adds, where the rule counts that. */
  bonus?: { points: number; element: Element };
  at?: { cell: string; edge: Edge };
}

/** A rule at work: each pair is the attacking edge, and the one that it faces. */
export interface Working {
  rule: CaptureRule;
  pairs: [Term, Term][];
}

export const valueOf = ({ printed, bonus }: Term): number => printed + (bonus?.points ?? 0);
export const sumOf = ([own, other]: [Term, Term]): number => own.printed + other.printed;

/** One for each rule among the first `count` captures. The placed card must be in `view`. */
export function workingsOf(view: View, placement: Placement, count = Infinity): Working[] {
  const captures = placement.captures.slice(0, count);
  return [...new Set(captures.map(({ rule }) => rule))].map((rule) => {
    if (rule !== 'same' && rule !== 'plus') {
      const byRule = captures.filter((capture) => capture.rule === rule);
      return { rule, pairs: byRule.map((capture) => comparison(view, placement, capture)) };
    }
    // These also count edges that took nothing, such as one that faces the player's own card.
    const pairs = placement[rule].map((edge) => facing(view, placement, placement.cell, edge));
    return { rule, pairs: pairs.sort((a, b) => sumOf(a) - sumOf(b)) };
  });
}

/** The edges of `cell` that the workings speak of. */
export function edgesIn(workings: readonly Working[], cell: string): Edge[] {
  const terms = workings.flatMap(({ pairs }) => pairs.flat());
  return terms.flatMap(({ at }) => (at?.cell === cell ? [at.edge] : []));
}

/** The printed values on both sides of an edge of the attacker at `from`. */
function facing(view: View, placement: Placement, from: string, edge: Edge): [Term, Term] {
  const mover = view.board[placement.cell]?.owner ?? 0;
  const termAt = (cell: string, edge: Edge, owner: number): Term => ({
    printed: view.board[cell]?.card[edge] ?? 0,
    owner,
    at: { cell, edge },
  });
  const own = termAt(from, edge, mover);
  const neighbour = neighbourOf(from, edge);
  if (!neighbour) return [own, { printed: view.walls?.[edge].value ?? HIGHEST_EDGE, owner: null }];
  const wasEnemy = placement.captures.some(({ cell }) => cell === neighbour);
  return [own, termAt(neighbour, OPPOSITE[edge], wasEnemy ? 1 - mover : mover)];
}

function comparison(view: View, placement: Placement, capture: Capture): [Term, Term] {
  const { from, cell = '', wall } = capture;
  const [own, other] = facing(view, placement, from, wall ?? edgeTowards(from, cell));
  return [withBonus(view, own), withBonus(view, other)];
}

function withBonus({ bonuses, cells }: View, term: Term): Term {
  const cell = term.at?.cell ?? '';
  const [points, element] = [bonuses[cell], cells[cell]];
  return points && element ? { ...term, bonus: { points, element } } : term;
}
