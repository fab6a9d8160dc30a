import type { Words } from './en';

/** A length of time in one unit. It rounds up, so that a wait is over when it is said to be. */
export function durationText({ common }: Words, seconds: number): string {
  if (seconds < 60) return common.seconds(Math.ceil(seconds));
  if (seconds <= 3 * 3600) return common.minutes(Math.ceil(seconds / 60));
  return common.hours(Math.ceil(seconds / 3600));
}
