// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../api/error';
import type { Frame, PuzzleStep } from '../engine/calls';
import type { Game } from '../match/game';
import { progress } from '../progress/progress.svelte';
import { PuzzleRun } from './puzzle-run.svelte';

vi.mock('../audio/output.svelte');

const SOLUTION = ['a', 'b'];
const GAME = { explain: (reason: string) => `Refused: ${reason}` } as unknown as Game;

/** A view is the moves so far, and a reply is `r`. */
function frame(view: string, legal: string[] = []): Frame {
  return { view, legal, turn: 0, last: null, result: null };
}

function judge(moves: string[]): PuzzleStep {
  const [right, tried] = [moves.slice(0, -1), moves[moves.length - 1]];
  const before = right.map((move) => `${move}r`).join('');
  if (tried === 'illegal') throw new ApiError({ code: 'illegal_action', reason: 'occupied' });
  const frames = [frame(before + tried), frame(`${before}${tried}r`)];
  if (tried !== SOLUTION[right.length]) {
    return {
      status: 'wrong',
      frames,
      position: frame(before, ['any']),
      hint: SOLUTION[right.length] ?? null,
    };
  }
  const hint = SOLUTION[moves.length] ?? null;
  const position = frame(`${before}${tried}r`, hint ? ['any'] : []);
  return { status: hint ? 'playing' : 'solved', frames, position, hint };
}

function open(id: string): PuzzleRun {
  const opening: PuzzleStep = {
    status: 'playing',
    frames: [],
    position: frame('', ['any']),
    hint: 'a',
  };
  return new PuzzleRun(GAME, {
    gameId: 'gomoku',
    id,
    seatCount: 2,
    opening,
    judge: async (moves) => judge(moves),
  });
}

async function play(run: PuzzleRun, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await run.act(move);
    await vi.runAllTimersAsync();
  }
}

const starsOf = (id: string): number => progress.stars('gomoku', 'puzzle', id);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a first try earns three stars, and an illegal move is no try', async () => {
  const run = open('clean');
  expect(await run.act('illegal')).toBe(false);
  expect(run.board.notice.value).toBe('Refused: occupied');
  await play(run, 'a', 'b');
  expect([run.status, starsOf('clean')]).toEqual(['solved', 3]);
});

test('a wrong move is refuted, and the next try keeps the right moves before it', async () => {
  const run = open('wrong');
  await play(run, 'a', 'x');
  expect([run.status, run.board.frame.view]).toEqual(['wrong', 'arxr']);
  run.tryAgain();
  expect(run.board.frame.view).toBe('ar');
  await play(run, 'b');
  expect(starsOf('wrong')).toBe(1);
});

test('trying again cuts a refutation short', async () => {
  const run = open('hasty');
  await run.act('x');
  run.tryAgain();
  await vi.runAllTimersAsync();
  expect([run.board.frame.view, run.board.isPlaying]).toEqual(['', false]);
});

test('a second tap is not judged as a second move', async () => {
  const run = open('twice');
  expect(await Promise.all([run.act('a'), run.act('a')])).toEqual([true, false]);
  expect(await run.act('a')).toBe(false);
});

test('opening a puzzle anew after a hint is no first try, nor is solving it again', async () => {
  const hinted = open('hinted');
  await hinted.hint();
  expect(hinted.board.guide).toBe('a');
  await play(open('hinted'), 'a', 'b');
  await play(open('hinted'), 'a', 'b');
  expect(starsOf('hinted')).toBe(1);
});
