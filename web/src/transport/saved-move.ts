/** The move in flight, kept in the tab's storage so that a reload does not lose it. */

import type { ActMessage } from '../api/messages';
import { session } from '../api/session.svelte';
import { stored } from '../device/storage';
import type { MoveRequest } from './match-transport';

// The format is released: after a deploy, a tab reloads with what the last release stored.
const saved = stored<{ user: string | null; message: ActMessage }>('move', 'tab');

export function saveMove(message: ActMessage): void {
  saved.write({ user: session.userId, message });
}

/** Leaves alone a later move, which may be in another match. */
export function forgetMove({ id, match }: ActMessage): void {
  const message = saved.read()?.message;
  if (message?.match === match && message.id === id) saved.write(null);
}

/** Without its old request id, which this page may have given to another request. */
export function savedMoveIn(matchId: string): MoveRequest | null {
  const move = saved.read();
  if (move?.message.match !== matchId || move.user !== session.userId) return null;
  return { seq: move.message.seq, action: move.message.action };
}
