import { expect, test } from 'vitest';
import { NARROW_ROW, rowsOf, sweptCards } from './rows';

const rows = (ranks: string): string[] => rowsOf([...ranks], NARROW_ROW).map((row) => row.join(''));

test('a short hand is one row, from high to low', () => {
  expect(rows('3456789TJQK')).toEqual(['KQJT9876543']);
});

test('two rows part between ranks', () => {
  expect(rows('33445677889999JQKA2R')).toEqual(['R2AKQJ9999', '8877654433']);
  expect(rows('33456778999JQKA2R')).toEqual(['R2AKQJ999', '87765433']);
});

test('a rank is parted rather than a row made too long', () => {
  expect(rows('334455667777JJQQKKAA')).toEqual(['AAKKQQJJ77', '7766554433']);
});

test('a sweep runs either way, and stops at the ends of its row', () => {
  const swept = (start: number, x: number): string =>
    sweptCards([...'AKQJ'], [10, 40, 70, 100], start, x).join('');
  expect([swept(1, 45), swept(1, 75), swept(2, 0), swept(2, 900)]).toEqual([
    'K',
    'KQ',
    'AKQ',
    'QJ',
  ]);
});
