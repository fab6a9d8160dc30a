export interface View {
  /** Black's and white's stones by turns. */
  moves: string[];
  /** The points that black may not play, on black's turn under renju. */
  forbidden: string[];
  /** The winning stones, in order along their line. */
  line: string[] | null;
}

export type Effects = Record<string, never>;

export type Colour = 'black' | 'white';

export interface Stone {
  point: string;
  colour: Colour;
  /** Counted from 1 in the order of play. */
  number?: number;
}

/** The colour of a seat, or of the move with that index. */
export function colourOf(index: number): Colour {
  return index % 2 === 0 ? 'black' : 'white';
}

export function stonesOf({ moves }: View): Stone[] {
  return moves.map((point, index) => ({ point, colour: colourOf(index), number: index + 1 }));
}
