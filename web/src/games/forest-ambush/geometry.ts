/** Where things are drawn. Positions count cells from the top left. */

export const SIZE = 5;
export const CAMPS = ['b2', 'd2', 'c3', 'b4', 'd4'];

const FILES = 'abcde';

export interface Position {
  x: number;
  y: number;
}

export function pointAt({ x, y }: Position): string | null {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE ? `${FILES[x]}${SIZE - y}` : null;
}

export function positionOf(point: string): Position {
  return { x: FILES.indexOf(point.charAt(0)), y: SIZE - Number(point.charAt(1)) };
}

/** The points as they are read: top row first. */
export const ROWS: string[][] = Array.from({ length: SIZE }, (_, y) =>
  [...FILES].map((file) => `${file}${SIZE - y}`),
);

export function areConnected(from: string, to: string): boolean {
  const [a, b] = [positionOf(from), positionOf(to)];
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const touchesCamp = CAMPS.includes(from) || CAMPS.includes(to);
  return across + down === 1 || (across === 1 && down === 1 && touchesCamp);
}

export const LINES: [string, string][] = ROWS.flat().flatMap((from, _, points) =>
  points
    .filter((to) => from < to && areConnected(from, to))
    .map((to): [string, string] => [from, to]),
);

/** An SVG path through the centres of `points`, in a box of one unit a cell. */
export function pathThrough(points: string[]): string {
  return `M${points
    .map(positionOf)
    .map(({ x, y }) => `${x + 0.5} ${y + 0.5}`)
    .join('L')}`;
}

/** How far `from` lies from `to`, as CSS lengths for something one cell wide. */
export function offset(from: string, to = 'a5'): { x: string; y: string } {
  const [a, b] = [positionOf(from), positionOf(to)];
  return { x: `${(a.x - b.x) * 100}%`, y: `${(a.y - b.y) * 100}%` };
}
