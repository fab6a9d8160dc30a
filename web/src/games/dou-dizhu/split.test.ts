import { expect, test } from 'vitest';
import { RANKS, ranksOf } from './cards';
import { isPlay } from './shapes';
import { splitHand } from './split';

test.each([
  ['a straight leaves its spare cards', '3456778K', '345678 7 K'],
  ['a straight stops short of a pair', '3456788', '34567 88'],
  ['two straights overlap', '3456677889T', '345678 6789T'],
  ['pairs make a chain, and no straight', '3344556677', '3344556677'],
  ['a trio carries the lowest single', '4459QQQ', '44 9 5QQQ'],
  ['or else a pair, and not a 2', '66TTT2', '66TTT 2'],
  ['but a 2 that is the last card', 'TTT2', 'TTT2'],
  ['a plane carries two', '3777888JK', '3777888J K'],
  ['a 2 is in no chain', 'JQKA2', 'J Q K A 2'],
])('%s', (_, hand, plays) => {
  expect(splitHand(hand).plays.join(' ')).toBe(plays);
});

test('a bomb and the rocket are never broken', () => {
  expect(splitHand('34555567BR')).toMatchObject({ plays: [...'3467'], bombs: ['5555', 'BR'] });
});

test('any hand is split into real plays, with each card in one', () => {
  const deck = RANKS.flatMap((rank) => [...rank.repeat('BR'.includes(rank) ? 1 : 4)]);
  let seed = 1;
  const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let deal = 0; deal < 300; deal += 1) {
    const left = [...deck];
    const hand = ranksOf(
      Array.from({ length: 20 }, () => left.splice(below(left.length), 1)).flat(),
    );
    const { plays, bombs } = splitHand(hand);
    expect(
      plays.filter((play) => !isPlay(play)),
      hand,
    ).toEqual([]);
    expect(ranksOf([...[...plays, ...bombs].join('')])).toBe(hand);
  }
});
