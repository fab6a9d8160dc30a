import { expect, test } from 'vitest';
import { framesBetween } from './frames';
import type { Capture, Card, View } from './model';
import { rulesOf } from './rules';

const card: Card = { id: 'any', top: 1, right: 1, bottom: 1, left: 1, element: null };
const rules = rulesOf({});

function view(owners: Record<string, number>, round = 1): View {
  const board = Object.fromEntries(
    Object.entries(owners).map(([cell, owner]) => [cell, { owner, card }]),
  );
  return {
    board,
    cells: {},
    bonuses: {},
    walls: null,
    hands: [[], []],
    round,
    prizes: null,
    won: null,
    scores: [],
  };
}

function move(captures: Capture[], sudden_death = false): Parameters<typeof framesBetween>[2] {
  return {
    seat: 0,
    action: 'place:0:b2',
    effects: { cell: 'b2', card, same: [], plus: [], captures, sudden_death },
  };
}

const chain = move([
  { rule: 'basic', from: 'b2', cell: 'b3' },
  { rule: 'chain', from: 'b3', cell: 'a3' },
]);
const taken = view({ b2: 0, b3: 0, a3: 0 });

test('cards change hands one at a time, even after a skipped position', () => {
  const frames = framesBetween(view({ b3: 1 }), taken, chain, rules);
  expect(frames.map(({ view }) => view.scores.join(':'))).toEqual(['1:2', '2:1', '3:0']);
  expect(frames.at(-1)?.view.board).toEqual(taken.board);
});

test('a placement is not shown again when a resignation follows it', () => {
  expect(framesBetween(taken, taken, chain, rules)).toEqual([]);
});

test('a drawn round is shown full before the next', () => {
  const eight = view({ a1: 0, a2: 0, a3: 0, b1: 1, b3: 1, c1: 1, c2: 1, c3: 1 });
  const last = move([{ rule: 'basic', from: 'b2', cell: 'b3' }], true);
  const frames = framesBetween(eight, view({}, 2), last, rules);
  expect(frames.map(({ kind, view }) => `${kind} ${view.scores.join(':')}`)).toEqual([
    'landing 4:5',
    'capture 5:4',
    'draw 5:4',
  ]);
});
