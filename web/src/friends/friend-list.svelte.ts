import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { everyPage } from '../api/pages';
import { session } from '../api/session.svelte';
import type { Friend } from '../api/types';
import { Resource } from '../app/async-state.svelte';
import { reloadOnNews } from '../notifications/reload-on-news.svelte';

const ROUTE = '/api/v1/me/friends/{user}';

/** What a request may need: a parent's PIN, and the friend code that led to the other player. */
export interface Proof {
  pin?: string;
  code?: string;
}

async function listFriends(): Promise<Friend[]> {
  if (!session.user) return [];
  return everyPage((query) => bodyOf(api.GET('/api/v1/me/friends', { params: { query } })));
}

/** The signed-in player's friends and requests, for as long as a screen shows some. */
export class FriendList extends Resource<Friend[]> {
  constructor() {
    super(listFriends, () => session.userId);
    reloadOnNews(this);
  }

  find(userId: string | null | undefined): Friend | undefined {
    return this.value?.find(({ user_id }) => user_id === userId);
  }

  /** Those who are online come first. */
  withStatus(status: Friend['status']): Friend[] {
    return (this.value ?? [])
      .filter((friend) => friend.status === status)
      .sort((one, other) => Number(other.online) - Number(one.online));
  }

  /** Asks, or accepts, as a new guest if need be. */
  async add(user: string, proof: Proof): Promise<void> {
    await session.ensure();
    this.#replace(user, [
      await bodyOf(api.PUT(ROUTE, { params: { path: { user } }, body: proof })),
    ]);
  }

  /** Declines, withdraws or ends. */
  async remove(user: string): Promise<void> {
    await bodyOf(api.DELETE(ROUTE, { params: { path: { user } } }));
    this.#replace(user, []);
  }

  #replace(user: string, rows: Friend[]): void {
    this.value &&= [...this.value.filter(({ user_id }) => user_id !== user), ...rows];
    // A list that is on its way is older than this change.
    this.retry();
  }
}
