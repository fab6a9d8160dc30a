// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import type { Match, MatchResult, MatchSeat } from '../api/types';
import type { Game } from './game';
import { goneNotice, rematchNotice, resultExplanation } from './result-text';

const game = {} as Game;
const ABORTED: MatchResult = { reason: 'aborted', winners: [], scores: [0, 0] };

function table(own: Partial<MatchSeat> = {}, other: Partial<MatchSeat> = {}): Match {
  return sampleMatch({ queued: true, seats: [sampleSeat('Fern', own), sampleSeat('Moss', other)] });
}

test.each([
  ['missed_first_turn', 0, 'Your first turn ran out.'],
  ['missed_first_turn', 1, 'Moss did not take a first turn.'],
  ['resigned_early', 1, 'Moss gave up before everyone had played.'],
  ['left', 1, 'Moss cancelled the game.'],
  ['abandoned', null, 'Nobody played for a long time.'],
  ['administrator', null, 'An administrator stopped this game.'],
])('a match called off as %s by seat %s says why', (cause, seat, why) => {
  const match = { ...table(), result: ABORTED, called_off: { cause, seat } };
  expect(resultExplanation(game, match, ABORTED)).toBe(`${why} It does not count in any record.`);
});

test('a win that changed nothing says so', () => {
  const result: MatchResult = { reason: 'resignation', winners: [0], scores: [0, 0] };
  expect(resultExplanation(game, { ...table({ uncounted: true }), result }, result)).toBe(
    'Moss gave up. Not everyone had played, so your record stays the same.',
  );
});

test.each([
  [{}, {}, null],
  [{ wants_rematch: true }, {}, 'Waiting for an answer…'],
  [{ wants_rematch: true }, { connected: false }, 'Moss has left the table.'],
  [{}, { wants_rematch: true }, 'Moss wants to play again!'],
  [{}, { wants_rematch: true, connected: false }, /play again! Moss has left the table/],
  [{ wish_ended: 'lapsed' }, {}, /^You left the table/],
  [{ wish_ended: 'deck_changed' }, {}, /^Your deck has changed/],
  [{ wish_ended: 'unavailable' }, {}, 'This table cannot play again.'],
  [{ wish_ended: 'withdrawn' }, {}, null],
  [{}, { wish_ended: 'unavailable' }, 'Moss stopped waiting.'],
])('the wishes %j and %j are told', (own, other, told) => {
  const expected = told instanceof RegExp ? expect.stringMatching(told) : told;
  expect(rematchNotice(game, table(own, other))).toEqual(expected);
});

test('someone who went on to the next game has not left', () => {
  const match = table({}, { connected: false });
  expect(goneNotice(game, match)).toBe('Moss has left the table.');
  expect(goneNotice(game, { ...match, rematch: 'm2' })).toBeNull();
});

test.each([
  [{ tournament: 'cup' }, 'missed_first_turn', 0, /first turn ran out.*a loss in the tournament/],
  [{ tournament: 'cup' }, 'missed_first_turn', 1, /Moss did not.*a win for you in the tournament/],
  [{ tournament: 'cup' }, 'administrator', null, /^The organiser stopped/],
  [{ in_club: true }, 'administrator', null, /^The teacher stopped.*does not count/],
])('a game with %o that is called off as %s by seat %s says so', (kind, cause, seat, text) => {
  const match = { ...table(), ...kind, result: ABORTED, called_off: { cause, seat } };
  expect(resultExplanation(game, match, ABORTED)).toMatch(text);
});
