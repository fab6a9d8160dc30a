// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { settings } from '../../device/settings.svelte';
import { announcementOf } from './calls';
import { withSuits } from './examples';
import type { PlayKind, View } from './model';

test.each<[string, PlayKind, number, string, string]>([
  ['A', 'solo', 9, 'Ace', '一个尖'],
  ['R', 'solo', 9, 'Red joker', '大王'],
  ['33', 'pair', 9, 'Pair of threes', '对三'],
  ['666', 'trio', 3, 'Three sixes', '三个六'],
  ['7774', 'trio_solo', 9, 'Trio with one', '三带一'],
  ['9999', 'bomb', 0, 'Bomb', '炸弹'],
  ['JJ', 'pair', 1, 'Pair of jacks. One card left!', '对勾，我就剩一张牌了！'],
  ['BR', 'rocket', 2, 'Rocket. Two cards left!', '王炸，我就剩两张牌了！'],
])('%s, a %s that leaves %i cards, is called out', (ranks, kind, left, ...expected) => {
  const turn = { seat: 1, action: `play:${ranks}`, cards: withSuits(ranks), kind };
  const view = { history: [turn], counts: [1, left, 1] } as View;
  const calls = (['en', 'zh'] as const).map((language) => {
    settings.language = language;
    return announcementOf(turn, view);
  });
  expect(calls).toEqual(expected);
});
