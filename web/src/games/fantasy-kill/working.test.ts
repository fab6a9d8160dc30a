import { expect, test } from 'vitest';
import type { Frame } from '../../engine/calls';
import { playOpen } from '../../match/course.testing';
import type { Options } from '../../match/game';
import { framesBetween } from './frames';
import { LatestWorkings } from './latest-workings.svelte';
import type { Card, Effects, Element, Placement, View } from './model';
import { rulesOf } from './rules';
import { edgesIn, workingsOf, type Term, type Working } from './working';

/** The edges run from the top, clockwise. */
function card(edges: string, element: Element | null = null): Card {
  const [top = 1, right = 1, bottom = 1, left = 1] = edges.split(' ').map(Number);
  return { id: 'any', top, right, bottom, left, element };
}

const blue = (edges: string): { owner: number; card: Card } => ({ owner: 0, card: card(edges) });
const red = (edges: string): { owner: number; card: Card } => ({ owner: 1, card: card(edges) });

/** The real rules put Blue's `placed` on `cell`. */
function place(placed: Card, cell: string, grid: Partial<View>, options: Options = {}): Frame {
  const filled = Object.keys(grid.board ?? {});
  const played = [1, 0].map((odd) => filled.filter((_, index) => index % 2 === odd));
  const [own = [], other] = played.map(({ length }) =>
    Array<Card>(5 - length).fill(card('1 1 1 1')),
  );
  const view = {
    board: {},
    cells: {},
    walls: null,
    played,
    hands: [[placed, ...own.slice(1)], other],
    ...grid,
  };
  return playOpen({ game: 'fantasy-kill', options, seat: 0, view }, `place:0:${cell}`);
}

const workingsIn = ({ view, last }: Frame): Working[] =>
  workingsOf(view as View, last?.effects as Placement);

/** A number follows its owner: B or R, or W for the border. */
function written(workings: Working[]): string[] {
  const term = ({ owner, printed, bonus }: Term): string =>
    `${owner === null ? 'W' : 'BR'[owner]}${printed}${bonus ? `(${bonus.points} ${bonus.element})` : ''}`;
  return workings.map(
    ({ rule, pairs }) => `${rule} ${pairs.map((pair) => pair.map(term).join(':')).join(' ')}`,
  );
}

const CHAIN = place(card('1 7 1 1'), 'a2', { board: { b2: red('1 6 1 5'), c2: red('1 1 1 2') } });

test('a capture and its chain each show the edges that met', () => {
  expect(written(workingsIn(CHAIN))).toEqual(['basic B7:R5', 'chain B6:R2']);
  expect(edgesIn(workingsIn(CHAIN), 'b2')).toEqual(['left', 'right']);
});

test('both cards’ bonuses count in a comparison, and the attacker’s against a wall', () => {
  const wall = (value: number): { value: number; owner: null } => ({ value, owner: null });
  const grid: Partial<View> = {
    board: { b2: red('1 1 1 6') },
    cells: { a2: 'wood', b2: 'water' },
    walls: { top: wall(9), right: wall(9), bottom: wall(9), left: wall(4) },
  };
  const frame = place(card('1 4 1 3', 'fire'), 'a2', grid, { elements: 'cycle', walls: true });
  expect(written(workingsIn(frame))).toEqual([
    'basic B4(2 wood):R6(-1 water)',
    'wall B3(2 wood):W4',
  ]);
});

test('Same counts the border and the player’s own card, by printed numbers', () => {
  const grid: Partial<View> = {
    board: { a3: blue('1 1 3 1'), b2: red('1 1 1 5') },
    cells: { a2: 'fire' },
  };
  const frame = place(card('3 5 1 10'), 'a2', grid, {
    same: true,
    same_wall: true,
    elements: 'match',
  });
  expect(written(workingsIn(frame))).toEqual(['same B3:B3 B5:R5 B10:W10']);
});

test('Plus puts equal sums side by side', () => {
  const board = { b3: red('1 1 6 1'), c2: red('1 1 1 7'), b1: red('4 1 1 1'), a2: red('1 5 1 1') };
  const frame = place(card('1 2 3 4'), 'b2', { board }, { plus: true });
  expect(written(workingsIn(frame))).toEqual(['plus B1:R6 B3:R4 B2:R7 B4:R5']);
});

test('the working grows with the captures, outlasts a quiet move, and ends with its round', () => {
  const latest = new LatestWorkings();
  const view = CHAIN.view as View;
  const last = CHAIN.last as { seat: number; action: string; effects: Effects };
  latest.arrive(view, last);
  const counts = framesBetween({ ...view, board: {} }, view, last, rulesOf({})).map((frame) => {
    latest.follow(frame);
    return latest.shown.length;
  });
  expect(counts).toEqual([0, 1, 2]);

  const quiet = { effects: { ...(last.effects as Placement), captures: [] } };
  const shownAfter = (round: number): number => {
    latest.arrive({ ...view, round }, quiet);
    latest.follow(undefined);
    return latest.shown.length;
  };
  expect([shownAfter(1), shownAfter(2)]).toEqual([2, 0]);
});
