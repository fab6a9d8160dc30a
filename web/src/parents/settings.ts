import { childMode } from '../api/child-mode.svelte';
import { api, reloadUser } from '../api/client';
import { bodyOf } from '../api/error';
import { ownTimeZone } from '../i18n/time-zone';

/** Turns child mode on, or changes its minutes. The child's day is the one on this device. */
export async function saveChildMode(pin: string, daily_minutes: number | null): Promise<void> {
  const time_zone = ownTimeZone();
  const body = { pin, daily_minutes, time_zone };
  childMode.remember(await bodyOf(api.PUT('/api/v1/me/child-mode', { body })));
  await reloadUser();
}

export async function endChildMode(pin: string): Promise<void> {
  await bodyOf(api.POST('/api/v1/me/child-mode/end', { body: { pin } }));
  await reloadUser();
}
