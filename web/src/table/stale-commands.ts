/** What to do about a command that came back `stale`, as the position changed on its way. */

import type { Command } from '../api/types';

export interface MatchProgress {
  seq: number;
  /** Rises by one or more with each action, and falls with an undo. */
  actions: number;
}

const SURVIVE_MOVES: readonly Command[] = [
  'offer_pause',
  'offer_undo',
  'resign',
  'abort',
  'autoplay_on',
  'autoplay_off',
];

/** Whether the player still means `command`, whatever was played just before it arrived. */
export function survivesMoves(command: Command): boolean {
  return SURVIVE_MOVES.includes(command);
}

/**
 * An undo is also `stale` when another one came first, as from the player's other device. It is
 * therefore repeated only if nothing but moves happened meanwhile, or two turns would go.
 */
export function nextStepAfterStale(
  command: Command,
  sent: MatchProgress,
  now: MatchProgress,
): 'repeat' | 'done' | 'give-up' {
  if (command !== 'offer_undo') return 'repeat';
  if (now.actions < sent.actions) return 'done';
  return now.actions - sent.actions >= now.seq - sent.seq ? 'repeat' : 'give-up';
}
