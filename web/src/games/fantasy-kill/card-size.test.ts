import { expect, test } from 'vitest';
import { cardSize } from './card-size';

test.each([
  ['five in a low row stand taller', 5, 336, 82, { width: 64, height: 80, columns: 5 }],
  ['four there grow wider', 4, 336, 82, { width: 81, height: 82, columns: 4 }],
  ['five with more height lie three and two', 5, 366, 180, { width: 88, height: 88, columns: 3 }],
  ['a narrow place has a column', 3, 60, 200, { width: 60, height: 64, columns: 1 }],
  ['a place that is not measured yet has none', 5, 0, 0, { width: 0, height: 0, columns: 1 }],
])('%s', (_, count, width, height, size) => {
  expect(cardSize(count, { width, height })).toEqual(size);
});

test('names take their height from the cards', () => {
  expect(cardSize(5, { width: 336, height: 82 }, 30)).toMatchObject({ width: 52, height: 52 });
});
