import type { EarnedStars } from '../api/types';

const WEEK_MS = 7 * 86_400_000;

/** The stars in all at the end of each of the last `weeks`, the oldest first. */
export function starsByWeek(
  earned: Pick<EarnedStars, 'stars' | 'earned_at'>[],
  weeks: number,
  now: number,
): number[] {
  return Array.from({ length: weeks }, (_, week) => {
    const weeksAgo = weeks - 1 - week;
    // The last week has no end, as the device's clock may be behind the server's.
    const end = weeksAgo === 0 ? Infinity : now - weeksAgo * WEEK_MS;
    return earned.reduce(
      (sum, { stars, earned_at }) => sum + (Date.parse(earned_at) <= end ? stars : 0),
      0,
    );
  });
}
