/** Positions, moves and refusals, put into words. */

import type { LastAction } from '../../api/types';
import { t } from '../../i18n/index.svelte';
import { lookUp } from '../../i18n/look-up';
import { CAMPS } from './geometry';
import {
  HIDDEN,
  PASS,
  pieceAt,
  readMove,
  readPiece,
  type Effects,
  type Piece,
  type View,
} from './model';
import { words } from './words';

/** From here on, players are told that a draw is near. */
const QUIET_WARNING = 30;

const animal = (piece: Piece | null): string => (piece ? words.animals[piece.rank] : words.piece);
const fullName = (piece: Piece | null): string =>
  piece ? words.fullName(words.colours[piece.colour], animal(piece), piece.rank) : words.piece;

export function describePoint(view: View, point: string, mark: 'step' | 'attack' | null): string {
  const content = view.board[point];
  return t.common.list(
    [
      point,
      CAMPS.includes(point) && words.board.camp,
      view.face_down?.includes(point) && words.board.bush,
      content === HIDDEN
        ? words.board.bush
        : content
          ? fullName(readPiece(content))
          : words.board.empty,
      mark && words.board[mark],
    ].filter((part) => typeof part === 'string'),
  );
}

export function turnPrompt(view: View, legal: readonly string[]): string {
  if (legal.includes(PASS)) return words.hints.pass;
  if (view.quiet >= QUIET_WARNING) return words.hints.quiet(view.quiet);
  const moves = legal.map(readMove);
  if (moves.every(({ from }) => !from)) return words.hints.flip;
  if (moves.some(({ from }) => !from)) return words.hints.flipOrMove;
  return view.dusk ? words.hints.dusk : words.hints.move;
}

export function describeHint(action: string, view: View): { text: string; place: string } {
  const { from, to } = readMove(action);
  const { advice } = words;
  if (!to) return { text: words.hints.pass, place: '' };
  if (!from) return { text: advice.flip, place: to };
  const [mover, place] = [animal(pieceAt(view, from)), advice.route(from, to)];
  if (view.board[to]) return { text: advice.attack(mover, animal(pieceAt(view, to))), place };
  return { text: CAMPS.includes(to) ? advice.camp(mover) : advice.step(mover), place };
}

export function nameAction(action: string, view: View): string {
  const { from, to } = readMove(action);
  if (!to) return words.board.pass;
  if (!from) return `${words.board.bush} ${to}`;
  const target = view.board[to] ? `× ${animal(pieceAt(view, to))}` : `→ ${to}`;
  return `${animal(pieceAt(view, from))} ${target}`;
}

export function narrate(
  { action, effects }: LastAction<Effects>,
  view: View,
  name: string,
): string {
  const { from, to } = readMove(action);
  if (!to) return words.told.pass(name);
  if (!from) {
    const flip = words.told.flip(name, to, fullName(readPiece(effects.revealed)));
    return effects.dusk_fell ? t.common.sentences(flip, words.dusk.note) : flip;
  }
  if (effects.removed.length === 0)
    return words.told.step(name, fullName(pieceAt(view, to)), from, to);
  const gone = t.common.list(effects.removed.map(({ piece }) => fullName(readPiece(piece))));
  return words.told.attack(name, from, to, gone);
}

export function explain(reason: string, action: string, view: View): string | undefined {
  const { from, to } = readMove(action);
  return lookUp(words.refusals, reason)?.(animal(pieceAt(view, to)), animal(pieceAt(view, from)));
}
