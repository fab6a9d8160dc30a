// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { sampleMatch, sampleSeat } from '../api/samples.testing';
import type { Match, MatchSeat } from '../api/types';
import { game as douDizhu } from '../games/dou-dizhu/game';
import { game as fantasyKill } from '../games/fantasy-kill/game';
import { game as forestAmbush } from '../games/forest-ambush/game';
import { game as gomoku } from '../games/gomoku/game';
import { resignationTerms, resigningCallsOff } from './resignation';
import { describeTurn } from './situation';

const STAKED = { options: { trade: 'all' } };

function table(changes: Partial<Match>, own: Partial<MatchSeat> = {}, other = {}): Match {
  return sampleMatch({ seats: [sampleSeat('Fern', own), sampleSeat('Moss', other)], ...changes });
}

test.each([
  ['Forest Ambush', forestAmbush, {}, 1, 'Your turn! Go on.'],
  ['Forest Ambush', forestAmbush, {}, 2, 'Your turn! One more timeout, and you lose.'],
  [
    'Fantasy Kill',
    fantasyKill,
    STAKED,
    2,
    'Your turn! One more timeout loses the game and your stake.',
  ],
  ['Dou Dizhu', douDizhu, {}, 2, 'Your turn! Go on.'],
])('%s warns only before the timeout that loses (%#)', (_, game, terms, timeouts, text) => {
  expect(
    describeTurn(game, table({ ...terms, commands: ['resign'] }, { timeouts }), 0, 'Go on.'),
  ).toBe(text);
});

test('a winner who is picking a prize is not warned of losing', () => {
  expect(describeTurn(fantasyKill, table(STAKED, { timeouts: 2 }), 0, 'Pick.')).toBe(
    'Your turn! Pick.',
  );
});

test.each([
  ['Forest Ambush', forestAmbush, 'Your time ran out, so the turn has passed.'],
  ['Fantasy Kill', fantasyKill, 'Your time ran out, so a move was made for you.'],
  ['Dou Dizhu', douDizhu, 'Your time ran out, so a move was made for you.'],
])('a timeout in %s is told as what it did', (_, game, text) => {
  const match = table({ last: { seat: 0, by: 'clock', action: '', effects: {} } });
  expect(describeTurn(game, match, 1, '')).toBe(text);
});

test('someone who is away is not said to be thinking', () => {
  const away = { connected: false };
  expect(describeTurn(gomoku, table({}), 1, '')).toBe('Moss is thinking…');
  expect(describeTurn(gomoku, table({}, {}, away), 1, '')).toBe('Moss is away.');
  expect(describeTurn(fantasyKill, table(STAKED, {}, away), 1, '')).toContain('ten minutes');
});

test('a hint’s words hold only beside the choice that they speak of', () => {
  const hand = { hand: ['3s', '3h', '9d'] };
  expect(['', 'G9', 'h8'].map((draft) => gomoku.fitsHint?.('g9', draft, {}))).toEqual([
    true,
    true,
    false,
  ]);
  expect(['3s 3h', '9d', ''].map((draft) => douDizhu.fitsHint?.('play:33', draft, hand))).toEqual([
    true,
    false,
    false,
  ]);
  expect(
    ['place:2:', 'place:1:'].map((draft) => fantasyKill.fitsHint?.('place:2:a1', draft, {})),
  ).toEqual([true, false]);
});

test('a resignation with stakes costs nothing only until both have played', () => {
  const callsOff = (first: number, seq: number): boolean =>
    resigningCallsOff(fantasyKill, table({ ...STAKED, first, seq }));
  expect([callsOff(0, 1), callsOff(0, 2), callsOff(1, 1), callsOff(1, 2)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(resignationTerms(fantasyKill, table({ ...STAKED, seq: 1 }))).not.toBe(
    resignationTerms(fantasyKill, table({ ...STAKED, seq: 2 })),
  );
});
