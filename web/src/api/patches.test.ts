import { expect, test } from 'vitest';
import type { PatchMessage } from './messages';
import { PatchedMatch } from './patches';
import { sampleMatch, sampleSeat } from './samples.testing';

function patch(version: number, more: Partial<PatchMessage> = {}): PatchMessage {
  return {
    type: 'patch',
    match: 'm1',
    version,
    seq: version,
    turn: 1,
    action: 'a',
    view: [],
    ...more,
  };
}

test('edits set, append and delete, and the earlier view stays as it was', () => {
  const view = { board: { a1: 'hidden', b1: 'red:3' }, hands: [['x'], ['y']], line: [1] };
  const before = JSON.stringify(view);
  const edits = [
    ['set', 'board/a2', 'red:3'],
    ['delete', 'board/b1'],
    ['append', 'hands/1', null],
    ['set', 'line', null],
  ];
  const match = new PatchedMatch(sampleMatch({ turn: 0, version: 4, view }));
  expect(match.apply(patch(5, { view: edits }))?.view).toStrictEqual({
    board: { a1: 'hidden', a2: 'red:3' },
    hands: [['x'], ['y', null]],
    line: null,
  });
  expect(JSON.stringify(view)).toBe(before);
  expect(match.apply(patch(6, { view: [['set', '', { all: 1 }]] }))?.view).toEqual({ all: 1 });
});

test('legal actions are given whole, are empty, or come from the last turn', () => {
  const match = new PatchedMatch(sampleMatch({ turn: 0, version: 1, legal: ['a', 'b', 'c'] }));
  expect(match.apply(patch(2))?.legal).toEqual([]);
  expect(match.apply(patch(3, { legal_but: ['a'] }))?.legal).toEqual(['b', 'c']);
  expect(match.apply(patch(4, { legal: ['x', 'y'] }))?.legal).toEqual(['x', 'y']);
  expect(match.apply(patch(5, { legal_but: [] }))?.legal).toEqual(['x', 'y']);
});

test('what a patch leaves out is the usual, or stays', () => {
  const state = sampleMatch({ turn: 0, version: 1, commands: ['resign'], remaining_ms: 5 });
  expect(new PatchedMatch(state).apply(patch(2, { remaining_ms: 9 }))).toMatchObject({
    last: { seat: 0, action: 'a', by: 'player', effects: {} },
    commands: ['resign'],
    remaining_ms: 9,
    seats: state.seats,
  });
});

test('a patch replaces every bank, and one without banks leaves them', () => {
  const seats = ['fern', 'moss'].map((name) => sampleSeat(name, { bank_ms: 60_000 }));
  const match = new PatchedMatch(sampleMatch({ turn: 0, version: 1, seats }));
  for (const next of [patch(2, { bank_ms: [58_000, 60_000] }), patch(3, {})]) {
    expect(match.apply(next)?.seats.map(({ bank_ms }) => bank_ms)).toEqual([58_000, 60_000]);
  }
  expect(seats[0]?.bank_ms).toBe(60_000);
});
