import { childMode } from '../api/child-mode.svelte';
import { api } from '../api/client';
import { ApiError, bodyOf } from '../api/error';

/** A PIN as a Chinese keyboard or a careful typist may give it: full-width, or with spaces. */
export function readPin(typed: string): string {
  return typed.normalize('NFKC').replace(/\s/g, '');
}

/** A new PIN, which is typed twice because nobody can look it up afterwards. */
export function readNewPin(typed: string, again: string): string {
  const pin = readPin(typed);
  if (!/^\d{4,8}$/.test(pin)) throw new ApiError({ code: 'invalid', field: 'pin' });
  if (pin !== readPin(again)) throw new ApiError({ code: 'invalid', field: 'pin_again' });
  return pin;
}

/** Throws unless this is the parent's PIN. The server checks it when it saves the same settings. */
export async function checkPin(typed: string): Promise<void> {
  const { enabled, daily_minutes, time_zone } = await childMode.refresh();
  // Saving them would turn on a child mode that another device has just ended.
  if (!enabled) return;
  const body = { pin: readPin(typed), daily_minutes, time_zone };
  await bodyOf(api.PUT('/api/v1/me/child-mode', { body }));
}
