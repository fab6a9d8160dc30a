/** In card widths, as `CardRow` lays them: the step to the next card, and to the next row. */
const STEP = 0.42;
const ROW = 0.74;
const HEIGHT = 76 / 56;
const MOST_ROWS = 2;
/** In pixels. Smaller cards cannot be read, so these may spill out of a box. */
const SMALLEST = 22;

export interface Fit {
  /** A card's width. */
  card: number;
  /** The width of the longest row. */
  width: number;
}

/** The largest cards, up to `largest` wide, of which `count` fit a box as a `CardRow`. */
export function fitCards(count: number, width: number, height: number, largest: number): Fit {
  const fits = Array.from({ length: MOST_ROWS }, (_, extraRows) => {
    const span = 1 + (Math.ceil(count / (extraRows + 1)) - 1) * STEP;
    const fitting = Math.min(largest, width / span, height / (HEIGHT + extraRows * ROW));
    const card = Math.max(Math.floor(fitting), SMALLEST);
    return { card, width: Math.ceil(card * span) };
  });
  return fits.reduce((best, fit) => (fit.card > best.card ? fit : best));
}
