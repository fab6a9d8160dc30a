import type { Schemas } from '../../api/types';

/** Stored views leave out `black` where it is 0. */
export type View = Omit<Schemas['GomokuView'], 'black'> & { black?: number | null };

export type Effects = Record<string, never>;

export type Colour = 'black' | 'white';

export interface Stone {
  point: string;
  colour: Colour;
  /** Counted from 1 in the order of play. */
  number?: number;
}

/** The colour of the stone with that index in `moves`. */
export function colourOf(index: number): Colour {
  return index % 2 === 0 ? 'black' : 'white';
}

/** Null while the colours are still to be chosen. */
export function colourOfSeat({ black = 0 }: View, seat: number): Colour | null {
  if (black === null) return null;
  return seat === black ? 'black' : 'white';
}

export function stonesOf({ moves }: View): Stone[] {
  return moves.map((point, index) => ({ point, colour: colourOf(index), number: index + 1 }));
}
