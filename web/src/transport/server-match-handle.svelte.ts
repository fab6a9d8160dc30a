import { api, randomKey } from '../api/client';
import { bodyOf } from '../api/error';
import type {
  ActMessage,
  ClientMessage,
  CommandMessage,
  ErrorMessage,
  PatchMessage,
  ServerMessage,
} from '../api/messages';
import { PatchedMatch } from '../api/patches';
import { session } from '../api/session.svelte';
import type { Socket } from '../api/socket.svelte';
import type { Hint, Match, Refusal } from '../api/types';
import type { CommandRequest, MatchHandle, MatchWatcher, MoveRequest } from './match-transport';
import { forgetMove, savedMoveIn, saveMove } from './saved-move';

const BUSY_RETRY_MS = 1_000;

interface PendingRequest {
  message: ActMessage | CommandMessage;
  userId: string | null;
  settle(refusal: Refusal | null): void;
}

/**
 * A match on the server, and the requests that it has not answered yet. Those are resent unchanged
 * after every reconnection: a move names its `seq` and a command has a key, so none acts twice.
 */
export class ServerMatchHandle implements MatchHandle {
  readonly matchId: string;
  readonly interruptedMove: MoveRequest | null;

  readonly #socket: Socket;
  readonly #watcher: MatchWatcher;
  readonly #onClose: () => void;
  readonly #unsubscribe: () => void;
  #pending: PendingRequest[] = [];
  /** Null while a whole state is awaited. */
  #patched: PatchedMatch | null = null;
  #isClosed = false;
  /** Set while the server is reachable but cannot serve the match. */
  #busyRetry: ReturnType<typeof setTimeout> | null = $state.raw(null);

  constructor(socket: Socket, matchId: string, watcher: MatchWatcher, onClose: () => void) {
    this.matchId = matchId;
    this.interruptedMove = savedMoveIn(matchId);
    this.#socket = socket;
    this.#watcher = watcher;
    this.#onClose = onClose;
    this.#unsubscribe = socket.subscribe({
      connected: () => this.#resume(),
      received: (message) => this.#receive(message),
    });
  }

  get reconnecting(): boolean {
    return this.#socket.state === 'reconnecting' || this.#busyRetry !== null;
  }

  async act(move: MoveRequest): Promise<Refusal | null> {
    const message: ActMessage = { type: 'act', ...this.#envelope(), ...move };
    if (!this.#isClosed) saveMove(message);
    const refusal = await this.#request(message);
    forgetMove(message);
    return refusal;
  }

  command(request: CommandRequest): Promise<Refusal | null> {
    return this.#request({ type: 'command', ...this.#envelope(), ...request, key: randomKey() });
  }

  hint(): Promise<Hint> {
    const params = { path: { id: this.matchId } };
    return bodyOf(api.GET('/api/v1/matches/{id}/hint', { params }));
  }

  // By REST: a phrase has no `seq`, so resending it with the other requests could say it twice.
  async say(phrase: string): Promise<void> {
    const params = { path: { id: this.matchId } };
    await bodyOf(api.POST('/api/v1/matches/{id}/talk', { params, body: { phrase } }));
  }

  refresh(): void {
    this.#send({ type: 'watch', match: this.matchId, patches: true });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (this.#busyRetry) clearTimeout(this.#busyRetry);
    this.#onClose();
    this.#unsubscribe();
  }

  #envelope(): { id: number; match: string } {
    return { id: this.#socket.nextRequestId(), match: this.matchId };
  }

  #request(message: PendingRequest['message']): Promise<Refusal | null> {
    return new Promise((settle) => {
      this.#pending.push({ message, userId: session.userId, settle });
      this.#send(message);
    });
  }

  /** The socket may outlive this handle, and must carry nothing more for a screen that has gone. */
  #send(message: ClientMessage): void {
    if (!this.#isClosed) this.#socket.send(message);
  }

  #resume(): void {
    this.refresh();
    for (const { message, userId } of this.#pending) {
      // One user's request must never go out in the next user's name.
      if (userId === session.userId) this.#send(message);
      else this.#settle(message.id, { code: 'unauthorized' });
    }
  }

  // One timer for all refusals: each retry sends several messages, and each may be refused.
  #resumeSoon(): void {
    this.#busyRetry ??= setTimeout(() => {
      this.#busyRetry = null;
      this.#resume();
    }, BUSY_RETRY_MS);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'state':
        if (message.match.id === this.matchId) this.#takeState(message.match);
        break;
      case 'patch':
        if (message.match === this.matchId) this.#takePatch(message);
        break;
      case 'said':
        if (message.match === this.matchId) this.#watcher.said(message);
        break;
      case 'ack':
        this.#settle(message.id, null);
        break;
      case 'error':
        if (this.#isConcernedBy(message)) this.#refused(message);
        break;
    }
  }

  #takeState(match: Match): void {
    this.#patched = new PatchedMatch(match);
    this.#watcher.snapshot(match);
  }

  #takePatch(patch: PatchMessage): void {
    if (!this.#patched) return;
    const match = this.#patched.apply(patch);
    if (match) return this.#watcher.snapshot(match);
    this.#patched = null;
    this.refresh();
  }

  /** An error that names neither a request nor a match concerns everyone on the socket. */
  #isConcernedBy({ id, match }: ErrorMessage): boolean {
    if (typeof id === 'number') return this.#pending.some(({ message }) => message.id === id);
    return !match || match === this.matchId;
  }

  #refused(error: ErrorMessage): void {
    if (error.code === 'unavailable') this.#resumeSoon();
    else if (typeof error.id === 'number') this.#settle(error.id, error);
    else if (error.code === 'not_found') this.#watcher.failed(error);
    else if (error.match) this.#resumeSoon();
  }

  #settle(id: unknown, refusal: Refusal | null): void {
    const request = this.#pending.find(({ message }) => message.id === id);
    this.#pending = this.#pending.filter((other) => other !== request);
    request?.settle(refusal);
  }
}
