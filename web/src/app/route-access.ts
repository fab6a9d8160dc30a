import { childMode } from '../api/child-mode.svelte';
import { session } from '../api/session.svelte';
import { site } from '../api/site.svelte';
import type { Route } from './routes';

type Screen = Route['screen'];

/** Signing in as someone else would leave child mode without the PIN. */
const NOT_FOR_CHILDREN: Screen[] = [
  'queue',
  'lobby',
  'leaderboards',
  'players',
  'admin',
  'sign-in',
];

const START_PLAY: Screen[] = ['new', 'queue', 'puzzles', 'puzzle'];

/** These lead back into an account, or need none. */
const OPEN_TO_ALL: Screen[] = [
  'forgot',
  'reset',
  'reset-pin',
  'confirm-email',
  'privacy',
  'card',
  'hand-over',
];
/** Each needs a parent's PIN, and a pupil has none. */
const NOT_FOR_PUPILS: Screen[] = [
  'friend',
  'add-friend',
  'friend-code',
  'club-code',
  'notifications',
];

/** Why a screen gives way to a notice, if it does. The server holds the same limits for itself. */
export type Obstacle =
  'banned' | 'session_ended' | 'child_mode' | 'pupil' | 'time_is_up' | 'game_not_offered';

export function obstacleTo(route: Route): Obstacle | null {
  const { screen } = route;
  if (OPEN_TO_ALL.includes(screen)) return null;
  if (session.isBanned) return 'banned';
  if (session.ended && screen !== 'sign-in' && screen !== 'register') return 'session_ended';
  if (childMode.isOn && NOT_FOR_CHILDREN.includes(screen)) return 'child_mode';
  if (session.user?.pupil && NOT_FOR_PUPILS.includes(screen)) return 'pupil';
  if (!('game' in route) || !START_PLAY.includes(screen)) return null;
  if (!site.offers(route.game)) return 'game_not_offered';
  return childMode.isTimeUp ? 'time_is_up' : null;
}
