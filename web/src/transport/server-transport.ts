import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { session } from '../api/session.svelte';
import type { Socket } from '../api/socket.svelte';
import type { Match, MatchForm, Replay, Review } from '../api/types';
import type { MatchHandle, MatchTransport, MatchWatcher } from './match-transport';
import { ServerMatchHandle } from './server-match-handle.svelte';

/** Matches that run on the server. */
export class ServerTransport implements MatchTransport {
  readonly #socket: Socket;
  readonly #openHandles = new Set<ServerMatchHandle>();

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** Signs in as a new guest if need be. */
  async create(form: MatchForm, key: string): Promise<Match> {
    await session.ensure();
    const headers = { 'Idempotency-Key': key };
    return bodyOf(api.POST('/api/v1/matches', { body: form, headers }));
  }

  watch(matchId: string, watcher: MatchWatcher): MatchHandle {
    const handle = new ServerMatchHandle(this.#socket, matchId, watcher, () =>
      this.#release(handle),
    );
    this.#openHandles.add(handle);
    return handle;
  }

  look(id: string): Promise<Match> {
    return bodyOf(api.GET('/api/v1/matches/{id}', { params: { path: { id } } }));
  }

  replay(id: string, reveal: boolean): Promise<Replay> {
    const params = { path: { id }, query: { reveal } };
    // Only a `format` makes the answer a text.
    return bodyOf(api.GET('/api/v1/matches/{id}/replay', { params })) as Promise<Replay>;
  }

  review(id: string, seat: number, start: boolean): Promise<Review> {
    const route = '/api/v1/matches/{id}/review';
    const request = { params: { path: { id }, query: { seat } } };
    return bodyOf(start ? api.POST(route, request) : api.GET(route, request));
  }

  /** The server keeps one watch of a match for the whole socket, so only the last handle ends it. */
  #release(handle: ServerMatchHandle): void {
    this.#openHandles.delete(handle);
    const isStillWatched = [...this.#openHandles].some(({ matchId }) => matchId === handle.matchId);
    if (!isStillWatched) this.#socket.send({ type: 'unwatch', match: handle.matchId });
  }
}
