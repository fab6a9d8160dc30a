/** The positions that the rules show. */

import { pointAt } from './geometry';
import type { Stone } from './model';

/** `x` is black, `o` white, `X` a black stone of the winning line, and `!` a forbidden point. */
export const DIAGRAMS = {
  goal: ['. . . . . X .', '. . o . X . .', '. . o X o . .', '. . X o . . .', '. X . . . . .'],
  placing: ['. . . . .', '. x o . .', '. . x . .'],
  blocking: ['. . . . . .', '. o o o x .', '. . x . . .'],
  renju: ['. . . o . . . . .', '. . x x ! . . o .', '. o . . x . . . .', '. . . . x . o . .'],
  freestyle: ['. . o . o . .', 'X X X X X X o', '. o . o o . .'],
  standard: ['x x x x x x o', '. o o . o . .', 'o X X X X X .'],
  double_three: [
    '. . . . . . .',
    '. . x x ! . .',
    '. . . . x . .',
    '. . . . x . .',
    '. . . . . . .',
  ],
  double_four: [
    '. . . . . . .',
    'o x x x ! . .',
    '. . . . x . .',
    '. . . . x . .',
    '. . . . x . .',
  ],
  swap2: ['. . . . . . . . .', '. . . x o . . . .', '. . . . . . x . .', '. . . . . . . . .'],
  adding: ['. . o . . .', '. x o . . .', '. . . . x .', '. x . . . .'],
  overline: ['. . . . . . .', 'x x x ! x x .', '. . . . . . .'],
};

export const FOULS = ['double_three', 'double_four', 'overline'] as const;

/** In cells. A diagram lies away from the board's edges, which would change what its shapes are. */
export const DIAGRAM_OFFSET = 4;

export interface Diagram {
  width: number;
  height: number;
  stones: Stone[];
  forbidden: string[];
  line: string[] | null;
}

export function readDiagram(rows: readonly string[]): Diagram {
  const cells = rows.flatMap((row, y) =>
    row.split(' ').map((sign, x) => ({
      sign,
      point: pointAt({ x: x + DIAGRAM_OFFSET, y: y + DIAGRAM_OFFSET }) ?? '',
    })),
  );
  const pointsOf = (signs: string): string[] =>
    cells.filter(({ sign }) => signs.includes(sign)).map(({ point }) => point);
  const line = pointsOf('X');
  return {
    width: cells.length / rows.length,
    height: rows.length,
    stones: [
      ...pointsOf('xX').map((point) => ({ point, colour: 'black' as const })),
      ...pointsOf('o').map((point) => ({ point, colour: 'white' as const })),
    ],
    forbidden: pointsOf('!'),
    line: line.length > 0 ? line : null,
  };
}
