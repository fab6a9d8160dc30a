import { expect, test } from 'vitest';
import { fitCards } from './fit';

test('a short play is as large as the box and the limit allow', () => {
  expect(fitCards(2, 330, 95, 90).card).toBe(70);
  expect(fitCards(2, 330, 300, 90)).toEqual({ card: 90, width: 128 });
});

test('20 cards take two even rows only where that makes them larger', () => {
  expect(fitCards(20, 330, 70, 90)).toEqual({ card: 36, width: 324 });
  expect(fitCards(20, 330, 130, 90)).toEqual({ card: 61, width: 292 });
});

test('a box with no room still shows cards that can be read', () => {
  expect(fitCards(1, 330, -5, 90).card).toBe(22);
});
