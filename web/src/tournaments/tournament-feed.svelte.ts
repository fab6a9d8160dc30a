import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { session } from '../api/session.svelte';
import type { Tournament } from '../api/types';
import { Resource } from '../app/async-state.svelte';
import { pollPause } from './standings';

type Command = 'join' | 'leave' | 'start' | 'pause' | 'resume' | 'end';

/** A tournament, kept up to date until it is over, and the requests that change it. */
export class TournamentFeed extends Resource<Tournament> {
  readonly #id: string;

  constructor(id: string) {
    const params = { path: { id }, query: { brief: true } };
    super(
      () => bodyOf(api.GET('/api/v1/tournaments/{id}', { params })),
      () => session.userId,
    );
    this.#id = id;
    this.refreshEvery(() =>
      this.value?.status === 'finished' ? null : pollPause(this.value?.standings.length ?? 0),
    );
  }

  send(command: Command): Promise<void> {
    const params = { path: { id: this.#id } };
    return this.#adopt(bodyOf(api.POST(`/api/v1/tournaments/{id}/${command}`, { params })));
  }

  enter(user_ids: string[]): Promise<void> {
    const request = { params: { path: { id: this.#id } }, body: { user_ids } };
    return this.#adopt(bodyOf(api.POST('/api/v1/tournaments/{id}/players', request)));
  }

  remove(user: string): Promise<void> {
    const params = { path: { id: this.#id, user } };
    return this.#adopt(bodyOf(api.DELETE('/api/v1/tournaments/{id}/players/{user}', { params })));
  }

  async #adopt(answer: Promise<Tournament>): Promise<void> {
    try {
      this.value = await answer;
    } finally {
      // A poll that is on its way is older than this change, which may have worked without an answer.
      this.retry();
    }
  }
}
