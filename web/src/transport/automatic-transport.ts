import { ApiError } from '../api/error';
import type { Match, MatchForm, Replay, Review } from '../api/types';
import { isLocal } from '../local/ids';
import { DeferredHandle } from './deferred-handle';
import type { MatchHandle, MatchTransport, MatchWatcher } from './match-transport';
import { preferServer } from './prefer-server';

/** Runs a match on the server where it can, and else on the device. The player never chooses. */
export class AutomaticTransport implements MatchTransport {
  readonly #server: MatchTransport;

  constructor(server: MatchTransport) {
    this.#server = server;
  }

  create(form: MatchForm, key: string): Promise<Match> {
    const needsOthers = form.seats.some((seat) => seat === 'open' || seat.startsWith('user:'));
    if (needsOthers) return this.#server.create(form, key);
    const onDevice = async (): Promise<Match> => (await this.#device()).create(form, key);
    return preferServer(this.#server, form, key, onDevice);
  }

  watch(id: string, watcher: MatchWatcher): MatchHandle {
    if (!isLocal(id)) return this.#server.watch(id, watcher);
    return new DeferredHandle(this.#device(), id, watcher);
  }

  async look(id: string): Promise<Match> {
    return (await this.#runnerOf(id)).look(id);
  }

  async replay(id: string, reveal: boolean): Promise<Replay> {
    return (await this.#runnerOf(id)).replay(id, reveal);
  }

  async review(id: string, seat: number, start: boolean): Promise<Review> {
    return (await this.#runnerOf(id)).review(id, seat, start);
  }

  async #runnerOf(id: string): Promise<MatchTransport> {
    return isLocal(id) ? this.#device() : this.#server;
  }

  /** Its code is no part of the first screen. */
  async #device(): Promise<MatchTransport> {
    const code = await import('./local-transport').catch(() => null);
    if (!code) throw new ApiError({ code: 'no_module' });
    return new code.LocalTransport(this.#server);
  }
}
