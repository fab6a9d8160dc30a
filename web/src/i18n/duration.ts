import type { Words } from './en';

/** A length of time in one unit. It rounds up, so that a wait is over when it is said to be. */
export function durationText({ common }: Words, seconds: number): string {
  if (seconds < 60) return common.seconds(Math.ceil(seconds));
  if (seconds <= 3 * 3600) return common.minutes(Math.ceil(seconds / 60));
  return common.hours(Math.ceil(seconds / 3600));
}

/** The time to a distant deadline. Days are too coarse for the last two. */
export function timeLeftText(words: Words, seconds: number): string {
  const hours = Math.round(seconds / 3600);
  if (hours > 48) return words.common.days(Math.round(hours / 24));
  return hours >= 3 ? words.common.hours(hours) : durationText(words, Math.max(seconds, 0));
}
