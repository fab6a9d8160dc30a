/** The lessons' script. The rules play it out, and `npx vitest run lessons.test -u` saves that. */

import { expect, test } from 'vitest';
import type { Frame } from '../../engine/calls';
import { askRules } from '../../engine/module.testing';
import type { Lesson } from '../../match/course';
import { lessonFile, playOpen } from '../../match/course.testing';
import type { Options } from '../../match/game';
import { en } from './lesson-words.en';
import { placeAction, type Card, type CatalogueCard, type Placement, type View } from './model';

interface Script {
  id: keyof typeof en.lessons;
  /** Both sides' cards and cells by turns. The last is the player's move. */
  moves: string[];
  /** The rule of each capture that the move makes. */
  takes: string[];
  /** Whether the player must find the move, which no other may then equal. */
  isOpen?: boolean;
  options?: Options;
  grid?: Partial<View>;
}

const BLUE = ['spark-mouse', 'sprout-rabbit', 'pebble-frog', 'brook-carp', 'bamboo-beetle'];
/** Red holds those that it places, and then as many of these as make five. */
const RED = ['frost-snail', 'lantern-moth', 'mist-frog', 'petal-snail', 'penny-mouse'];

const wall = (value: number): { value: number; owner: null } => ({ value, owner: null });

// prettier-ignore
const SCRIPT: Script[] = [
  { id: 'place', moves: ['brook-carp b2'], takes: [] },
  { id: 'capture', moves: ['frost-snail b2', 'spark-mouse a2'], takes: ['basic'] },
  { id: 'corner', moves: ['spark-mouse a3'], takes: [] },
  { id: 'double', moves: ['petal-snail b3', 'pebble-frog a1', 'lantern-moth c2', 'brook-carp b2'], takes: ['basic', 'basic'], isOpen: true },
  { id: 'chain', moves: ['lantern-moth c2', 'pebble-frog a1', 'frost-snail b2', 'spark-mouse a2'], takes: ['basic', 'chain'] },
  { id: 'win', moves: ['sprout-rabbit a3', 'mist-frog b3', 'brook-carp c3', 'frost-snail c2', 'pebble-frog c1', 'penny-mouse b1', 'bamboo-beetle a1', 'amber-beetle a2', 'spark-mouse b2'], takes: ['basic'] },
  { id: 'same', moves: ['mist-frog b3', 'sprout-rabbit c3', 'frost-snail c2', 'brook-carp b2'], takes: ['same', 'same'], isOpen: true, options: { same: true } },
  { id: 'plus', moves: ['mist-frog b3', 'bamboo-beetle a1', 'lantern-moth c2', 'pebble-frog b2'], takes: ['plus', 'plus'], options: { plus: true } },
  { id: 'elements', moves: ['dew-cat b2', 'spark-mouse a2'], takes: ['basic'], options: { elements: 'match' }, grid: { cells: { a2: 'fire' } } },
  { id: 'wall', moves: ['sprout-rabbit b3'], takes: ['wall'], options: { walls: true }, grid: { walls: { top: wall(5), right: wall(9), bottom: wall(8), left: wall(10) } } },
];

const CATALOGUE = askRules('cards', {}) as CatalogueCard[];

function cardOf(wanted: string): Card {
  const found = CATALOGUE.find(({ id }) => id === wanted) as CatalogueCard;
  const { id, top, right, bottom, left, element } = found;
  return { id, top, right, bottom, left, element };
}

function play({ options = {} }: Script, { view, turn }: Frame, action?: string): Frame {
  return playOpen({ game: 'fantasy-kill', options, seat: turn ?? 0, view }, action);
}

function actionFor(move: string, { view, turn }: Frame): string {
  const [id, cell = ''] = move.split(' ');
  const hand = (view as View).hands[turn ?? 0] ?? [];
  return placeAction(
    hand.findIndex((card) => card?.id === id),
    cell,
  );
}

function playOut(script: Script): Lesson {
  const { id, moves, options = {}, grid, isOpen } = script;
  const placed = moves.map((move) => move.split(' ')[0] ?? '');
  const red = [...new Set([...placed.filter((card) => !BLUE.includes(card)), ...RED])].slice(0, 5);
  const hands = [BLUE.map(cardOf), red.map(cardOf)];
  const view = { board: {}, cells: {}, walls: null, hands, ...grid };
  let frame: Frame = { view, turn: (moves.length + 1) % 2, last: null, legal: [], result: null };
  for (const move of moves.slice(0, -1)) frame = play(script, frame, actionFor(move, frame));
  const action = actionFor(moves.at(-1) ?? '', frame);
  const answers = { [action]: [play(script, frame, action)] };
  return { id, options, position: play(script, frame), answers, refusals: {}, isGuided: !isOpen };
}

function capturesOf({ last }: Frame): string[] {
  return (last?.effects as Placement).captures.map(({ rule }) => rule);
}

test('the lessons are what the rules make of the script', async () => {
  expect(SCRIPT.map(({ id }) => id)).toEqual(Object.keys(en.lessons));
  await expect(lessonFile(SCRIPT.map(playOut))).toMatchFileSnapshot('lessons.json');
});

test.each(SCRIPT)('in $id, the move takes what the words say', (script) => {
  const { position, answers } = playOut(script);
  const tried = script.isOpen ? position.legal : Object.keys(answers);
  const takesThat = (action: string): boolean =>
    capturesOf(play(script, position, action)).join() === script.takes.join();
  expect(position.turn).toBe(0);
  expect(tried.filter(takesThat)).toEqual(Object.keys(answers));
});

test('the last card wins by six to four', () => {
  const { answers } = playOut(SCRIPT.find(({ id }) => id === 'win') as Script);
  expect(Object.values(answers).flat()[0]?.result).toMatchObject({ winners: [0], scores: [6, 4] });
});
