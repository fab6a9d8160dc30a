import { refusalOf } from '../api/error';
import type { Hint, Refusal } from '../api/types';
import type {
  CommandRequest,
  MatchHandle,
  MatchTransport,
  MatchWatcher,
  MoveRequest,
} from './match-transport';

/** The handle of a transport whose code is still loading. Calls wait for it, in their order. */
export class DeferredHandle implements MatchHandle {
  readonly reconnecting = false;
  readonly interruptedMove = null;

  readonly #handle: Promise<MatchHandle>;

  constructor(transport: Promise<MatchTransport>, matchId: string, watcher: MatchWatcher) {
    this.#handle = transport.then(
      (loaded) => loaded.watch(matchId, watcher),
      (error: unknown) => {
        watcher.failed(refusalOf(error));
        // With no snapshot there is no table, and so nothing to answer.
        return new Promise<never>(() => undefined);
      },
    );
  }

  async act(move: MoveRequest): Promise<Refusal | null> {
    return (await this.#handle).act(move);
  }

  async command(request: CommandRequest): Promise<Refusal | null> {
    return (await this.#handle).command(request);
  }

  async hint(): Promise<Hint> {
    return (await this.#handle).hint();
  }

  async say(phrase: string): Promise<void> {
    return (await this.#handle).say(phrase);
  }

  refresh(): void {
    void this.#handle.then((handle) => handle.refresh());
  }

  close(): void {
    void this.#handle.then((handle) => handle.close());
  }
}
