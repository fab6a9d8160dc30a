// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch } from '../api/samples.testing';
import { offerEnding, offerRequest, waitingForAnswer } from './offer-text';

test('an undo says how many moves it takes back', () => {
  const undo = { id: 1, kind: 'undo', seat: 0 } as const;
  expect(offerRequest({ ...undo, actions: 1 })).toBe('asks to take a move back.');
  expect(offerRequest({ ...undo, actions: 2 })).toBe('asks to take 2 moves back.');
});

test('an asker is told if their turn and their clock go on', () => {
  expect(waitingForAnswer(sampleMatch({ remaining_ms: 9_000 }))).toBe('Waiting for an answer…');
  expect(waitingForAnswer(sampleMatch({ legal: ['h8'] }))).toContain('still your turn');
  expect(waitingForAnswer(sampleMatch({ legal: ['h8'], remaining_ms: 9_000 }))).toContain('clock');
});

test.each([
  ['declined', 0, 'The answer is no. Play on!'],
  ['lapsed', 0, 'Play went on, so your request is over.'],
  ['withdrawn', 0, 'Your request is cancelled.'],
  ['withdrawn', 1, 'The request was taken back.'],
  ['declined', 1, undefined],
])('an offer that was %s, from seat %s', (outcome, seat, text) => {
  const ended_offer = { id: 1, kind: 'draw', seat, outcome } as const;
  expect(offerEnding(sampleMatch({ ended_offer, commands: ['offer_draw'] }))).toBe(text);
});

test('a player whose last offer of a kind is declined is told when to ask again', () => {
  const ended_offer = { id: 3, kind: 'draw', seat: 0, outcome: 'declined' } as const;
  const match = sampleMatch({ ended_offer, commands: ['offer_pause'] });
  expect(offerEnding(match)).toBe('The answer is no. You can ask again after a move.');
});
