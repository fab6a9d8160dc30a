import { expect, test } from 'vitest';
import { cardsFor, sortForDisplay, raisedIn, ranksOf, unseenCounts, withoutSpares } from './cards';

const cards = (text: string): string[] => text.split(' ');

test('ranks are named in the order of the game, not of the alphabet', () => {
  expect(ranksOf(cards('R 2s Td B Ah 9c Kd'))).toBe('9TKA2BR');
});

test('each rank of a play takes a card of its own', () => {
  const hand = cards('3s 3h 3d 4c B');
  expect(cardsFor('33B', hand)).toEqual(cards('3s 3h B'));
  expect(cardsFor('44', hand)).toBeNull();
});

test('a play is laid out with its kickers last', () => {
  expect(sortForDisplay(cards('3s 3h 3d 4s 4h 4d 9c Ks'))).toEqual(
    cards('4s 4h 4d 3s 3h 3d Ks 9c'),
  );
});

test('a swipe over a chain drops the spare cards, and no rank', () => {
  const swiped = cards('3s 4s 4h 5d 6c 7s 8s');
  expect(withoutSpares(swiped, ['44', '34567', '345678', '456789'])).toEqual(
    cards('3s 4s 5d 6c 7s 8s'),
  );
  expect(withoutSpares(swiped, ['44', '34567'])).toEqual(swiped);
});

test('a swipe keeps the longest chain, and leaves a few ranks alone', () => {
  const pairs = cards('3s 3h 4s 4h 5s 5h 6s 6h 7s 7h');
  expect(withoutSpares(pairs, ['34567', '3344556677'])).toEqual(pairs);
  expect(withoutSpares(cards('3s 3h'), ['3'])).toEqual(cards('3s 3h'));
});

test('the counter takes away the hand and the cards played', () => {
  const history = [
    { seat: 0, action: 'bid:3' },
    { seat: 0, action: 'play:33', cards: cards('3d 3c') },
  ];
  const counts = Object.fromEntries(unseenCounts({ hand: cards('3s Td B'), history }));
  expect(counts).toMatchObject({ 3: 1, 4: 4, T: 3, B: 0, R: 1 });
  expect(Object.fromEntries(unseenCounts({ hand: null, history }))).toMatchObject({ 3: 2, B: 1 });
});

test('a raised card that has left the hand is forgotten', () => {
  expect(raisedIn('3s B', cards('3h B R'))).toEqual(['B']);
  expect(raisedIn('', cards('3h B R'))).toEqual([]);
});
