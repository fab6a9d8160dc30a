import { expect, test } from 'vitest';
import { afterMove, back, changesIn, forward, onGame, type StudyPath } from './study-path';

const CHANGES = changesIn([
  { seq: 1, kind: 'action', action: 'h8' },
  { seq: 1, kind: 'offer' },
  { seq: 2, kind: 'undo' },
  { seq: 3, kind: 'action', action: 'g7' },
  { seq: 4, kind: 'action', action: 'a1' },
  { seq: 5, kind: 'resign' },
]);

const at = (frame: number): StudyPath => onGame(CHANGES, frame);
const played = (from: number, ...moves: string[]): StudyPath =>
  moves.reduce((path, move) => afterMove(CHANGES, path, move), at(from));

test('any number in an address gives a frame of the game, short of its resignation', () => {
  expect([-3, NaN, 2.5, 5, Infinity].map((frame) => at(frame).at)).toEqual([0, 0, 2, 4, 4]);
});

test('steps follow the game, through an undo, and stop at its ends', () => {
  expect(forward(CHANGES, at(1))).toEqual(at(2));
  expect(back(CHANGES, at(3))).toEqual(at(2));
  expect([back(CHANGES, at(0)), forward(CHANGES, at(4))]).toEqual([null, null]);
});

test('the game’s own move stays on the game, but not once the player has left it', () => {
  expect(played(2, 'g7')).toEqual(at(3));
  expect(played(2, 'b2', 'g7')).toMatchObject({ at: 2, moves: ['b2', 'g7'] });
  expect(forward(CHANGES, played(2, 'b2'))).toBeNull();
});

test('a move that was taken back is played again by Forward, until another takes its place', () => {
  const line = played(2, 'b2', 'c3');
  const shorter = back(CHANGES, line) ?? line;
  expect(forward(CHANGES, shorter)).toEqual(line);
  expect(afterMove(CHANGES, shorter, 'd4').undone).toEqual([]);
  expect(back(CHANGES, shorter)).toEqual(at(2));
});
