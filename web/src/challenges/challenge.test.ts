// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeFetch, useFakeServer } from '../api/fake-server.testing';
import type { ChallengeTerms } from '../api/types';
import { router } from '../app/router.svelte';
import { Challenge } from './challenge';

// The boards have no part in this, and are slow to compile.
vi.mock('../games/registry', () => ({
  GAMES: ['gomoku', 'dou-dizhu', 'fantasy-kill'].map((id) => ({ id })),
  loadGame: async () => ({ hasStakes: ({ trade }: { trade?: string }) => trade === 'one' }),
}));

const CATALOGUE = [
  { id: 'gomoku', seats: 2, bot_levels: ['easy'] },
  { id: 'dou-dizhu', seats: 3, bot_levels: ['easy'] },
  { id: 'fantasy-kill', seats: 2, bot_levels: ['easy'] },
];
const SLOW = { options: {}, clock: { kind: 'days', days: 3 }, rated: false } as const;

let lastTerms: Partial<ChallengeTerms> | null;
let sent: { key: string | null; form: unknown }[];
let answers: (Response | 'lost')[];

useFakeServer();

beforeEach(() => {
  [lastTerms, sent, answers] = [null, [], []];
  router.replace('/friends');
  fakeFetch.mockImplementation(async (request) => {
    if (request.method === 'GET') return Response.json({ items: CATALOGUE, last_terms: lastTerms });
    sent.push({ key: request.headers.get('Idempotency-Key'), form: await request.json() });
    const answer = answers.shift() ?? Response.json({ id: 'm1' });
    if (answer === 'lost') throw new TypeError('offline');
    return answer;
  });
});

test('two taps and a lost answer ask for one table, on the last terms', async () => {
  lastTerms = { ...SLOW, game: 'dou-dizhu', turn_seconds: 0, bot: 'rung2' };
  answers = ['lost'];
  const challenge = new Challenge();
  await Promise.all([challenge.send('moss'), challenge.send('moss')]);
  expect([sent.length, router.path]).toEqual([1, '/friends']);
  vi.mocked(Math.random).mockReturnValue(0);
  await challenge.send('moss');
  const form = { ...SLOW, game: 'dou-dizhu', seats: ['user:moss', 'me', 'bot:rung2'] };
  expect(sent).toEqual(Array(2).fill({ key: sent[0]?.key, form }));
  expect(router.path).toBe('/match/m1');
});

test('a rated challenge that is refused can be sent unrated', async () => {
  lastTerms = { ...SLOW, game: 'gomoku', rated: true };
  answers = [Response.json({ code: 'invalid', field: 'rated' }, { status: 422 })];
  const challenge = new Challenge();
  await challenge.send('moss');
  await challenge.send('moss', undefined, { rated: false });
  expect(sent).toMatchObject([{ form: { rated: true } }, { form: { rated: false } }]);
  expect(sent[0]?.key).not.toBe(sent[1]?.key);
});

test.each([
  ['a first challenge', null, '/games/gomoku/new?friend=moss'],
  ['a game that is not offered', { ...SLOW, game: 'chess' }, '/games/gomoku/new?friend=moss'],
  [
    'cards at stake',
    { ...SLOW, game: 'fantasy-kill', options: { trade: 'one' } },
    '/games/fantasy-kill/new?trade=one&friend=moss&clock=3d&rated=false',
  ],
])('for %s the tap opens the form', async (_, terms, address) => {
  lastTerms = terms;
  await new Challenge().send('moss');
  expect([router.path + router.query, sent]).toEqual([address, []]);
});
