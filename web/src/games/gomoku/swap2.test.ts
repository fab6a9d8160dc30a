// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../../api/samples.testing';
import type { Match } from '../../api/types';
import { askRules } from '../../engine/module.testing';
import { optionNames } from '../../match/options';
import { seatName, sideOf } from '../../match/seats';
import { game } from './game';

const options = { rule: 'freestyle', opening: 'swap2' };
const FIRST = 'h8 h9 k5';
const ADDED = `${FIRST} add c3 d9`;
const SEATS = [sampleSeat('Fern'), sampleSeat('Moss')];

/** The table that the real rules make of `actions`, for the player in seat `you`. */
function tableAfter(actions: string, you: number | null = null, seats = SEATS): Match {
  const start = { game: 'gomoku', options, entries: [] };
  const { position } = askRules('study', { start, moves: actions.split(' ').filter(Boolean) });
  return sampleMatch({ ...(position as Partial<Match>), options, seats, you });
}

function stepFor(match: Match): string | undefined {
  return game.describeStep?.(match, (seat) => seatName(game, match, seat));
}

test.each([
  [FIRST, ['Player 1', 'Player 2']],
  [`${FIRST} take:white`, ['Black', 'White']],
  [`${FIRST} take:black`, ['White', 'Black']],
  [`${ADDED} take:white`, ['White', 'Black']],
])('after "%s" the sides are %j', (actions, names) => {
  expect([0, 1].map((seat) => sideOf(game, tableAfter(actions), seat).name)).toEqual(names);
});

test('a stored view, which does not say who has black, gives it to seat 0', () => {
  expect(game.side(0, { moves: ['h8'], forbidden: [], line: null }).name).toBe('Black');
});

test('on one phone a player keeps their name when the colours are chosen', () => {
  const match = tableAfter(`${FIRST} take:black`, 0, [sampleSeat('Fern'), sampleSeat('Fern')]);
  expect(stepFor(match)).toBe('Player 2 took Black. Player 1 is White. White moves next.');
});

test.each([
  ['', 'Place a black stone (1 of 3).'],
  ['h8', 'Place a white stone (2 of 3).'],
  [FIRST, 'Pick a colour.'],
  [`${FIRST} add`, 'Place a white stone (1 of 2).'],
  [`${FIRST} add c3`, 'Place a black stone (2 of 2).'],
  [`${FIRST} take:white`, 'Pick a point.'],
])('after "%s" the player is asked: %s', (actions, text) => {
  const { view, legal } = tableAfter(actions);
  expect(game.turnPrompt(view, legal, '')).toBe(text);
});

test.each([
  ['h8', 0, /^Moss then picks a colour/],
  ['h8', 1, /three stones. Then you pick/],
  ['h8', null, /three stones. Then Moss picks/],
  [FIRST, 1, /Add two stones, and Fern picks instead/],
  [FIRST, 0, /add two stones and let you pick/],
  [`${FIRST} add`, null, /adding two stones. Then Fern picks/],
  [ADDED, 0, /^Moss added two stones/],
  [`${ADDED} take:black`, 0, /^You took Black. Moss is White/],
  [`${ADDED} take:black`, 1, /^Fern took Black. You are White/],
  [`${FIRST} take:white a1`, 1, /^You are White. Fern is Black.$/],
])('after "%s" seat %s is told %s', (actions, you, text) => {
  expect(stepFor(tableAfter(actions, you))).toMatch(text);
});

test('nothing is explained once both have moved, or in the usual opening', () => {
  expect(stepFor(tableAfter(`${ADDED} take:black a1 a2`))).toBeUndefined();
  expect(stepFor({ ...tableAfter(`${FIRST} take:white`), options: {} })).toBeUndefined();
});

test.each([
  ['h8 h9', 'Moss placed a white stone on H9.'],
  [`${FIRST} add`, 'Moss chose to add two stones.'],
  [`${FIRST} take:black`, 'Moss took Black.'],
  [`${FIRST} take:white a1`, 'Moss played A1.'],
])('the last of "%s" is read out as: %s', (actions, text) => {
  const { last, view } = tableAfter(actions);
  expect(last && game.narrate(last, view, 'Moss')).toBe(text);
});

test.each([`${FIRST} take:white a1`, `${ADDED} take:black a1`])(
  'each action of "%s" raises the count, so that its undo is noticed',
  (line) => {
    const actions = line.split(' ');
    const countAfter = (length: number): number =>
      game.actionCount?.(tableAfter(actions.slice(0, length).join(' ')).view) ?? NaN;
    for (const index of actions.keys()) {
      expect(countAfter(index + 1), actions[index]).toBeGreaterThan(countAfter(index));
    }
  },
);

test('the terms name Swap2, and not the usual opening', () => {
  const terms = [options, { rule: 'renju', opening: 'none' }, { rule: 'renju' }];
  expect(terms.map((it) => optionNames(game, it))).toEqual([
    ['Freestyle', 'Swap2'],
    ['Renju'],
    ['Renju'],
  ]);
});
