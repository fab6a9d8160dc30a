import type { Edge } from './model';

/** From the top, as they are drawn. */
export const ROWS = [3, 2, 1].map((row) => ['a', 'b', 'c'].map((column) => `${column}${row}`));
export const CELLS = ROWS.flat();

export const OPPOSITE: Record<Edge, Edge> = {
  top: 'bottom',
  right: 'left',
  bottom: 'top',
  left: 'right',
};

/** The edge of `from` that faces its neighbour `to`. */
export function edgeTowards(from: string, to: string): Edge {
  const distance = CELLS.indexOf(to) - CELLS.indexOf(from);
  if (Math.abs(distance) === 1) return distance > 0 ? 'right' : 'left';
  return distance > 0 ? 'bottom' : 'top';
}

/** There is none beyond the border. */
export function neighbourOf(cell: string, edge: Edge): string | undefined {
  const y = ROWS.findIndex((row) => row.includes(cell));
  const x = ROWS[y]?.indexOf(cell) ?? 0;
  const [right = 0, down = 0] = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] }[
    edge
  ];
  return ROWS[y + down]?.[x + right];
}
