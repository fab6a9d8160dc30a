import { languageTag } from './index.svelte';

/** A time from the server as a date and a time of day, on the device's clock. */
export function formatDateTime(time: string): string {
  const date = new Date(time);
  return date.toLocaleString(languageTag(), {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}
