/** Puts a card's picture together from a figure, an ornament and their colours. */

import type { Element } from './model';
import { BACKDROPS, type FigureColours, type Palette } from './palettes';

export interface Composition {
  /** Whole SVG documents, drawn around the origin in a box of 100 by 100. */
  figure: string;
  ornament: string;
  palette: Palette;
  element: Element | null;
}

/** Figures are drawn in these four greys, which stand for the colours of a coat. */
const GREYS: FigureColours = { coat: '#bbb', shade: '#888', belly: '#eee', accent: '#555' };

function recolour(figure: string, palette: FigureColours): string {
  return (Object.keys(GREYS) as (keyof FigureColours)[]).reduce(
    (drawing, part) => drawing.replaceAll(`"${GREYS[part]}"`, `"${palette[part]}"`),
    figure,
  );
}

function place(drawing: string, x: number, y: number, size: number): string {
  const box = `x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"`;
  return drawing.replace('<svg ', `<svg ${box} overflow="visible" `);
}

/** The address of a square picture. One image is far lighter on a page than its many shapes. */
export function composePicture({ figure, ornament, palette, element }: Composition): string {
  const [sky, ground] = (BACKDROPS[element ?? 'none'] ?? BACKDROPS.none)[palette.time];
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <rect width="100" height="100" fill="${sky}"/>
    <circle cx="50" cy="48" r="38" fill="${ground}" opacity=".45"/>
    <path d="M0 72Q50 58 100 72V100H0Z" fill="${ground}"/>
    <g opacity=".5">${place(ornament, 13, 14, 17)}${place(ornament, 31, 7, 9)}</g>
    ${place(recolour(figure, palette), 50, 49, 70)}
    ${place(ornament, 83, 83, 28)}
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}
