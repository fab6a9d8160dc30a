import { expect, test } from 'vitest';
import table from '../../../../game-core/src/fantasy_kill/cards.csv?raw';
import { nameFromId, type Element } from './model';
import { PALETTES } from './palettes';
import { drawingOf, pictureOf } from './pictures';

const [header = [], ...rows] = table
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const cards = rows.map((row) => {
  const field = (name: string): string => row[header.indexOf(name)] ?? '';
  return {
    figure: field('figure'),
    ornament: field('ornament'),
    element: (field('element') || null) as Element | null,
  };
});

test('every card has known parts, and a picture of its own', () => {
  expect(cards.length).toBeGreaterThanOrEqual(60);
  const unknown = cards.filter(
    ({ figure, ornament }) =>
      !drawingOf('figure', figure) || !drawingOf('ornament', ornament) || !PALETTES[ornament],
  );
  expect(unknown).toEqual([]);
  expect(new Set(cards.map((card) => pictureOf(card, card.element))).size).toBe(cards.length);
});

test('unknown parts and cards look plain, and are named from their id', () => {
  expect(pictureOf({ figure: 'yeti', ornament: 'constructor' }, null)).toBe(
    pictureOf(undefined, null),
  );
  expect(pictureOf(undefined, null)).not.toContain('undefined');
  expect(nameFromId('snow-yeti')).toBe('Snow Yeti');
});
