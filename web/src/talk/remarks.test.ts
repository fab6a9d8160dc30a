// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { SAMPLE_BOT, sampleMatch, sampleSeat } from '../api/samples.testing';
import type { Match } from '../api/types';
import { en } from '../ladder/characters.en';
import { levelName, listedName, occupantName } from '../match/seats';
import { remarkAt } from './remarks';

const DUMPLING = en['dou-dizhu']?.[0];

function deal(changes: Partial<Match>, bot = 'rung1'): Match {
  const seats = [sampleSeat('fern'), { ...SAMPLE_BOT, bot }, { ...SAMPLE_BOT, bot }];
  return sampleMatch({ game: 'dou-dizhu', seats, ...changes });
}

const wonBy = (...winners: number[]): Match =>
  deal({ result: { winners, scores: [], reason: 'rules' } as unknown as Match['result'] });
const movedBy = (seat: number, seq: number): Match =>
  deal({ seq, last: { seat, action: 'pass', by: 'bot', effects: {} } });

test('a character greets, and speaks again with its own move in the middle', () => {
  expect(remarkAt(deal({}))).toMatchObject({ seat: 1, text: DUMPLING?.greeting });
  expect(remarkAt(movedBy(2, 17))).toMatchObject({ seat: 2, text: DUMPLING?.midGame });
  expect([remarkAt(movedBy(0, 17)), remarkAt(movedBy(2, 8))]).toEqual([undefined, undefined]);
});

test('the last word is an opponent’s, and never the partner’s', () => {
  expect(remarkAt(wonBy(0, 1))).toMatchObject({ seat: 2, text: DUMPLING?.afterLoss });
  expect(remarkAt(wonBy(2))).toMatchObject({ seat: 2, text: DUMPLING?.afterWin });
});

test('nothing is said to a spectator, or by a plain level', () => {
  expect([remarkAt(deal({ you: null })), remarkAt(deal({}, 'hard'))]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a character is named, and is plainly a computer; other bots are as they were', () => {
  expect([occupantName(deal({}), 2), listedName(deal({}), 2)]).toEqual([
    'Dumpling 2',
    'Dumpling 2 (computer)',
  ]);
  expect([listedName(deal({}, 'easy'), 1), levelName('easy', 'dou-dizhu')]).toEqual([
    'Computer 1',
    'Easy',
  ]);
  expect([occupantName(deal({}, 'rung9'), 1), levelName('rung9', 'dou-dizhu')]).toEqual([
    'Computer 1',
    'Level 9',
  ]);
});
