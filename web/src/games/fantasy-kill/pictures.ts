import { lookUp } from '../../i18n/look-up';
import unknown from './art/unknown.svg?raw';
import { composePicture } from './compose-picture';
import type { Art, Element } from './model';
import { PALETTES, PLAIN_PALETTE } from './palettes';

const DRAWINGS = import.meta.glob<string>('./art/{figures,ornaments}/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function drawingOf(part: keyof Art, name: string | undefined): string | undefined {
  return DRAWINGS[`./art/${part}s/${name}.svg`];
}

/** The catalogue may name parts that this client lacks, or have lost the card; both look plain. */
export function pictureOf(art: Art | undefined, element: Element | null): string {
  return composePicture({
    figure: drawingOf('figure', art?.figure) ?? unknown,
    ornament: drawingOf('ornament', art?.ornament) ?? '',
    palette: lookUp(PALETTES, art?.ornament) ?? PLAIN_PALETTE,
    element,
  });
}
