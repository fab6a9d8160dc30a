import { expect, test } from 'vitest';
import { starsByWeek } from './star-history';

test('stars add up week by week, with those from before and from a clock that is ahead', () => {
  const earned = [
    { stars: 1, earned_at: '2025-01-01T00:00:00Z' },
    { stars: 2, earned_at: '2026-03-20T00:00:00Z' },
    { stars: 3, earned_at: '2026-03-30T00:05:00Z' },
  ];
  expect(starsByWeek(earned, 3, Date.parse('2026-03-30T00:00:00Z'))).toEqual([1, 3, 6]);
});
