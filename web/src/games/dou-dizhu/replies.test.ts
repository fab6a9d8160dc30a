// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { settings } from '../../device/settings.svelte';
import { callOf } from './calls';
import { dealAfter } from './deal.testing';
import { game } from './game';

const BOTH = { bidding: 'rob', doubling: true };
const MOVES = 'call rob pass rob double pass pass play:BR pass'.split(' ');
const FRAMES = [...MOVES.keys(), MOVES.length].map((at) => dealAfter(BOTH, MOVES.slice(0, at)));

test('each yes and each pass has its own word, before it is said and after', () => {
  settings.language = 'zh';
  const said = '叫地主 抢地主 不抢 抢地主 加倍 不加倍 不加倍'.split(' ');
  expect(said.map((_, at) => game.nameAction(MOVES[at] ?? '', FRAMES[at]?.view))).toEqual(said);
  const { history = [] } = FRAMES[said.length]?.view ?? {};
  expect(history.map((turn) => callOf(turn, history))).toEqual(said);
});

test('the prompt, a hint and the narration follow the question', () => {
  settings.language = 'en';
  const [, , robbing, robbed, doubling, doubled, , , following, passed] = FRAMES;
  const told = (frame = FRAMES[0]): unknown =>
    frame?.last && game.narrate(frame.last, frame.view, 'Ann');
  expect(game.turnPrompt(doubling?.view, doubling?.legal ?? [], '')).toMatch(/^Double /);
  expect(
    [robbing, doubling, following].map((it) => game.describeHint('pass', it?.view).text),
  ).toEqual([
    'The computer would not rob.',
    'The computer would not double.',
    'The computer would pass.',
  ]);
  expect([robbed, doubled, passed].map(told)).toEqual([
    'Ann did not rob.',
    'Ann doubled.',
    'Ann passed.',
  ]);
  expect(told(dealAfter(BOTH, ['pass', 'pass', 'pass']))).toMatch(/^Ann did not call\. .* Deal 2/);
  expect(told(dealAfter({}, ['bid:1', 'pass', 'pass']))).toBe('Ann did not bid.');
});

test('only options that differ from the defaults are named', () => {
  settings.language = 'en';
  const terms = [{}, { bidding: 'points', doubling: false }, BOTH];
  expect(terms.map((it) => game.summarise?.(it))).toEqual([[], [], ['Call and rob', 'Doubling']]);
});
