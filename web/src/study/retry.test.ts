// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import type { GradedMove } from '../api/types';
import type { StudyPosition } from '../engine/calls';
import type { Game } from '../match/game';
import { Retry, type RetryTools } from './retry.svelte';

vi.mock('../audio/output.svelte');

const MISTAKE: GradedMove = {
  seq: 4,
  action: 'a1',
  chance: 0.2,
  best: 'h8',
  best_chance: 0.7,
  forced: false,
  grade: 'blunder',
};

/** Rules that take any move, and spell it in lower case. Seat 0 moves, and then seat 1. */
const engine = {
  call(_: string, { moves: [move] }: StudyPosition): unknown {
    const last = move ? { action: move.toLowerCase() } : null;
    return { position: { view: {}, legal: ['h8'], last, turn: move ? 1 : 0 }, revealed: {} };
  },
} as RetryTools['engine'];

const LISTED = [
  { action: 'a1', chance: 0.6 },
  { action: 'g7', chance: 0.56 },
  { action: 'f6', chance: 0.54 },
];

/** `reply` is the chance of the seat that acts after the move. */
async function verdictOn(
  action: string,
  reply: number,
  game: object = {},
  mistake = MISTAKE,
): Promise<unknown> {
  const analyse: RetryTools['analyse'] = async ({ moves }) => ({
    seat: moves.length,
    best: moves.length > 0 ? [{ action: 'b2', chance: reply }] : LISTED,
    line: [],
  });
  const position = { start: { game: 'gomoku', options: {}, entries: [] }, moves: [] };
  const rules = { side: () => ({}), ...game } as unknown as Game;
  const retry = new Retry(rules, { engine, analyse }, position, mistake);
  await retry.act(action);
  return retry.verdict?.kind;
}

test.each([
  ['the review’s choice, however it is typed', 'H8', 1, 'best'],
  ['the mistake again, even if the device likes it', 'a1', 0, 'same'],
  ['a listed move nearly as good as the bot’s', 'g7', 1, 'good'],
  ['a listed move that gives more away', 'f6', 0, 'poor'],
  ['another move that leaves the opponent little', 'c3', 0.4, 'good'],
  ['another move that leaves the opponent much', 'c3', 0.6, 'poor'],
])('%s', async (_, action, reply, kind) => {
  expect(await verdictOn(action, reply)).toBe(kind);
});

test('a partner’s chance is the mover’s own', async () => {
  expect(await verdictOn('c3', 0.6, { side: () => ({ hat: 'straw' }) })).toBe('good');
});

test('a lucky move ranks no higher than the bot’s choices', async () => {
  expect(await verdictOn('c3', 0, { hasSecrets: () => true })).toBe('poor');
});

test('a slow win is not mended by another move that merely keeps the win', async () => {
  const slow = { ...MISTAKE, chance: 0.99, best_chance: 1 };
  expect(await verdictOn('c3', 0, {}, slow)).toBe('poor');
});
