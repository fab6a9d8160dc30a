import { expect, test } from 'vitest';
import { hintOrder } from './hints';

const order = (hand: string, plays: string, isLead: boolean): string =>
  hintOrder(hand, plays.split(' '), isLead).join(' ');

test('a lead is offered the split first, and then every other play once', () => {
  expect(order('3456799K', '3 4 5 6 7 9 K 99 34567', true)).toBe('34567 99 K 3 4 5 6 7 9');
});

test('a follower is offered spare cards before a pair or a straight is broken, and bombs last', () => {
  expect(order('34567TTKAAAA', '7 T K A AAAA', false)).toBe('K 7 T A AAAA');
  expect(order('449QQQ', '4QQQ 9QQQ', false)).toBe('9QQQ 4QQQ');
});

test('a play that ends the hand comes before all', () => {
  expect(order('BR', 'B R BR', false)).toBe('BR B R');
  expect(order('355559', '3 5 9 355559 5555', true)).toBe('355559 3 9 5555 5');
});
