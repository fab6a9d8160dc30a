import type { Notification } from '../api/types';
import { challengePath, matchPath } from '../app/routes';

/** Where a notification can be dealt with. */
export function notificationPath({ kind, match }: Notification): string {
  if (!match || kind === 'challenge_declined') return '/friends';
  return kind === 'challenge' ? challengePath(match) : matchPath(match);
}
