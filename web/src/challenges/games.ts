import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { FriendGames } from '../api/types';

/** The player's score against a friend, and the terms of their last challenge. */
export function gamesWith(user: string): Promise<FriendGames> {
  return bodyOf(api.GET('/api/v1/me/friends/{user}/games', { params: { path: { user } } }));
}
