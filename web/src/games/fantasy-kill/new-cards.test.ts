import { expect, test } from 'vitest';
import type { Card } from './model';
import { newAmong } from './new-cards';

const cards = (...ids: string[]): Card[] => ids.map((id) => ({ id }) as Card);

test('a won card is new only if the player had no copy before', () => {
  const copies = { first: 1, twice: 2, second: 2, swapped: 1, unrelated: 1 };
  const collection = Object.entries(copies).map(([id, copies]) => ({ id, copies }));
  const won = cards('first', 'twice', 'twice', 'second', 'swapped');
  expect(newAmong(won, cards('swapped'), collection)).toEqual(['first', 'twice']);
});
