export interface View {
  /** Black's and white's stones by turns. */
  moves: string[];
  /** The points that black may not play, on black's turn under renju. */
  forbidden: string[];
  /** The winning stones, in order along their line. */
  line: string[] | null;
  /** The seat that has black, or null until Swap2 has settled that. Stored views leave out a 0. */
  black?: number | null;
  /** What the seat to act does, while `black` is null. */
  step?: 'place' | 'choose' | 'add';
}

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
