import type { Options, Side } from '../../match/game';
import { colourOf, colourOfSeat, type View } from './model';
import { STONE_PICTURES } from './pictures';
import { isSwap2 } from './swap2';
import { words } from './words';

const FRAMES = { black: '#2c2e36', white: '#cfcabd', either: '#a8692f' };

/** Under Swap2 a seat has only a number, until the colours are chosen. */
export function side(seat: number, view?: View | null, options?: Options): Side {
  const atStart = isSwap2(options) ? null : colourOf(seat);
  const colour = view ? colourOfSeat(view, seat) : atStart;
  return {
    name: colour ? words.sides[colour] : (words.swap2.players[seat] ?? ''),
    colour: FRAMES[colour ?? 'either'],
    shape: 'round',
    piece: STONE_PICTURES[colour ?? 'either'],
  };
}
