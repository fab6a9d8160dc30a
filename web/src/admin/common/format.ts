import { languageTag } from '../../i18n/index.svelte';
import { durationParts } from './duration';
import { words } from './words';

/** Stands where there is nothing to count or average, which is not the same as zero. */
export const NO_VALUE = '–';

export function formatNumber(value: number | null): string {
  return value?.toLocaleString(languageTag(), { maximumFractionDigits: 1 }) ?? NO_VALUE;
}

export function formatRate(rate: number | null): string {
  return (
    rate?.toLocaleString(languageTag(), { style: 'percent', maximumFractionDigits: 1 }) ?? NO_VALUE
  );
}

export function formatDuration(seconds: number | null): string {
  if (seconds === null) return NO_VALUE;
  const parts = durationParts(seconds).map(([count, unit]) => `${count} ${words.units[unit]}`);
  return parts.join(' ');
}
