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

/** Rules that take any move, and spell it in lower case. */
const engine = {
  call(_: string, { moves: [move] }: StudyPosition): unknown {
    const last = move ? { action: move.toLowerCase() } : null;
    return { position: { view: {}, legal: ['h8'], last }, revealed: {} };
  },
} as RetryTools['engine'];

test.each([
  ['the review’s choice, however it is typed', 'H8', 0.9, 0.1, 'best'],
  ['the mistake again, even if the device likes it', 'a1', 0.6, 0.6, 'same'],
  ['a move nearly as good as the bot’s', 'g7', 0.6, 0.56, 'good'],
  ['a move that gives more away', 'g7', 0.6, 0.54, 'poor'],
  ['a move that loses as all do', 'g7', 0, 0, 'poor'],
])('%s', async (_, action, best, chance, kind) => {
  const compare: RetryTools['compare'] = async (_position, tried) => [
    { action: 'i9', chance: best },
    { action: tried, chance },
  ];
  const position = { start: { game: 'gomoku', options: {}, entries: [] }, moves: [] };
  const retry = new Retry({} as Game, { engine, compare }, position, MISTAKE);
  await retry.act(action);
  expect(retry.verdict?.kind).toBe(kind);
});
