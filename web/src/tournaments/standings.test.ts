import { expect, test } from 'vitest';
import {
  podiumOf,
  pointsText,
  pollPause,
  projectorLayout,
  sharedPoints,
  type Result,
} from './standings';

const player = (rank: number, losses = 1): Result => ({
  rank,
  points: 0,
  wins: 0,
  draws: 0,
  losses,
});

test('points are written with halves and a true minus', () => {
  expect([0, 0.5, 3, 2.5, 4.25, -6].map(pointsText)).toEqual(['0', '½', '3', '2½', '4.25', '−6']);
});

test('those who share a rank share its step, and leave the next one empty', () => {
  const steps = podiumOf([player(1), player(1), player(3), player(4)]);
  expect(steps.map(({ rank, players }) => [rank, players.length])).toEqual([
    [1, 2],
    [3, 1],
  ]);
});

test('someone who never played stands on no step', () => {
  expect(podiumOf([player(1, 0), player(1, 0)])).toEqual([]);
});

test('the projector shows everyone in turn, in at most twelve rows, on no empty page', () => {
  expect(projectorLayout(24, 3)).toEqual({ columns: 2, rows: 12, pages: 1 });
  for (const mostColumns of [1, 2, 3]) {
    for (let players = 1; players <= 1000; players += 1) {
      const { columns, rows, pages } = projectorLayout(players, mostColumns);
      expect(rows).toBeLessThanOrEqual(12);
      expect(columns * rows * pages).toBeGreaterThanOrEqual(players);
      expect(columns * rows * (pages - 1)).toBeLessThan(players);
    }
  }
});

test('a large field polls less often', () => {
  expect([0, 24, 1000].map(pollPause)).toEqual([2_000, 2_000, 30_000]);
});

test('a tie-break is shown only for points that are shared', () => {
  const withPoints = (...totals: number[]): Result[] =>
    totals.map((points, index) => ({ rank: index + 1, points, wins: 0, draws: 0, losses: 0 }));
  expect(sharedPoints(withPoints(3, 2.5, 2.5, 2.5, 1, 0, 0))).toEqual([2.5, 0]);
  expect(sharedPoints(withPoints(1, 0))).toEqual([]);
});
