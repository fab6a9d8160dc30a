/** In cells, from the top left point. */
export interface Position {
  x: number;
  y: number;
}

export const SIZE = 15;
export const COLUMNS = 'abcdefghijklmno';

/** A cell's side in the drawings' own units. */
export const CELL = 40;
/** In cells, from the outermost lines to the board's edge: half a stone, and then the labels. */
export const MARGIN = 1.1;

/** From the top, as they are drawn. */
export const ROWS: string[][] = Array.from({ length: SIZE }, (_, y) =>
  [...COLUMNS].map((column) => column + (SIZE - y)),
);

export function pointAt({ x, y }: Position): string | null {
  return ROWS[y]?.[x] ?? null;
}

export function positionOf(point: string): Position {
  return { x: COLUMNS.indexOf(point.charAt(0)), y: SIZE - Number(point.slice(1)) };
}

/** Where a point is drawn. */
export function centreOf(point: string): Position {
  const { x, y } = positionOf(point);
  return { x: x * CELL, y: y * CELL };
}

/** The point that a finger means. The margin counts as the line beside it; beyond is no point. */
export function nearestPoint({ x, y }: Position): string | null {
  const snap = (cells: number): number => {
    const isOnBoard = cells >= -MARGIN && cells <= SIZE - 1 + MARGIN;
    return isOnBoard ? Math.min(Math.max(Math.round(cells), 0), SIZE - 1) : -1;
  };
  return pointAt({ x: snap(x), y: snap(y) });
}

/** A point, or an attempt at one, as the screen writes it. */
export function nameOf(typed: string): string {
  return typed.normalize('NFKC').replace(/\s/g, '').toUpperCase();
}

/** The point that a text names, if it is on the board. */
export function readPoint(typed: string): string | null {
  const [, column, row] = /^([a-o])\s*(\d+)$/i.exec(typed.normalize('NFKC').trim()) ?? [];
  return column && row ? pointAt(positionOf(column.toLowerCase() + row)) : null;
}
