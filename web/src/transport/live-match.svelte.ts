import { ApiError } from '../api/error';
import type {
  ActMessage,
  CommandMessage,
  ErrorMessage,
  SaidMessage,
  ServerMessage,
} from '../api/messages';
import { session } from '../api/session.svelte';
import { Socket } from '../api/socket.svelte';
import type { Command, Match, Refusal } from '../api/types';
import { stored } from '../device/storage';

const BUSY_RETRY_MS = 1_000;

interface Request {
  message: ActMessage | CommandMessage;
  settle(refusal: Refusal | null): void;
}

/** The move in flight, kept so that a reload does not lose it. */
const unansweredMove = stored<{ user: string | null; message: ActMessage }>('move', 'tab');

/**
 * A match as the server last described it, and the requests that it has not answered yet. Those
 * are resent unchanged after every reconnection: each names its `seq`, so none can act twice.
 */
export class LiveMatch {
  match: Match | null = $state.raw(null);
  /** When `match` arrived, on the monotonic clock: the phone's date plays no part. */
  receivedAt: number = $state(0);
  /** Why the match cannot be watched. */
  failure: ApiError | null = $state.raw(null);
  /** Hears table talk, which is no part of the match's state. */
  onSaid?: (said: SaidMessage) => void;

  readonly #id: string;
  readonly #socket = new Socket({
    connected: () => this.#resume(),
    received: (message) => this.#receive(message),
  });
  #requests: Request[] = $state.raw([]);
  #lastRequestId = 0;
  #awaitingState: (() => void)[] = [];
  /** Set while the server is reachable but cannot serve the match. */
  #busyRetry: ReturnType<typeof setTimeout> | null = $state.raw(null);

  constructor(id: string) {
    this.#id = id;
  }

  get reconnecting(): boolean {
    return this.#socket.state === 'reconnecting' || this.#busyRetry !== null;
  }

  get pendingAction(): string | null {
    const acts = this.#requests.map(({ message }) => message).filter((m) => m.type === 'act');
    return acts[0]?.action ?? null;
  }

  /** Starts watching, until the returned function is called. */
  open(): () => void {
    const move = unansweredMove.read();
    if (move?.message.match === this.#id && move.user === session.userId) {
      this.#lastRequestId = Number(move.message.id);
      void this.#sendMove(move.message);
    }
    this.#socket.connect();
    return () => this.#socket.close();
  }

  /** After a locked screen or a change of network: tests the connection and resets the clock. */
  wake(): void {
    if (this.#socket.state === 'open') this.#watch();
    else this.#socket.connect();
  }

  act(action: string): Promise<Refusal | null> {
    return this.#sendMove({ type: 'act', ...this.#envelope(), action });
  }

  command(command: Command, level?: string): Promise<Refusal | null> {
    const answersOffer = command === 'accept' || command === 'decline';
    const offer = answersOffer ? this.match?.offer?.id : undefined;
    return this.#send({ type: 'command', ...this.#envelope(), command, offer, level });
  }

  /** Whether the server offers `command` now, and it is not already on its way. */
  can(command: Command): boolean {
    const isSent = this.#requests.some(
      ({ message }) => message.type === 'command' && message.command === command,
    );
    return !isSent && Boolean(this.match?.commands.includes(command));
  }

  /** The match once it has left `seq` behind. A `stale` refusal can outrun that news. */
  async past(seq: number): Promise<Match> {
    while (!this.match || this.match.seq <= seq) {
      await new Promise<void>((arrived) => this.#awaitingState.push(arrived));
    }
    return this.match;
  }

  #envelope(): { id: number; match: string; seq: number } {
    this.#lastRequestId += 1;
    return { id: this.#lastRequestId, match: this.#id, seq: this.match?.seq ?? 0 };
  }

  async #sendMove(message: ActMessage): Promise<Refusal | null> {
    unansweredMove.write({ user: session.userId, message });
    const refusal = await this.#send(message);
    unansweredMove.write(null);
    return refusal;
  }

  #send(message: Request['message']): Promise<Refusal | null> {
    return new Promise((settle) => {
      this.#requests = [...this.#requests, { message, settle }];
      this.#socket.send(message);
    });
  }

  #watch(): void {
    this.#socket.send({ type: 'watch', match: this.#id });
  }

  #resume(): void {
    this.#watch();
    for (const { message } of this.#requests) this.#socket.send(message);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'state') this.#adopt(message.match);
    else if (message.type === 'ack') this.#settle(message.id, null);
    else if (message.type === 'said') this.onSaid?.(message);
    else if (message.type === 'error') this.#refused(message);
  }

  #refused(error: ErrorMessage): void {
    if (error.code === 'unavailable') this.#resumeSoon();
    else if (typeof error.id === 'number') this.#settle(error.id, error);
    else if (error.code === 'not_found') this.failure = new ApiError(error);
    else if (error.match) this.#resumeSoon();
  }

  // One timer for all refusals: each retry sends several messages, and each may be refused.
  #resumeSoon(): void {
    this.#busyRetry ??= setTimeout(() => {
      this.#busyRetry = null;
      this.#resume();
    }, BUSY_RETRY_MS);
  }

  #adopt(match: Match): void {
    // An equal version still counts: presence and the clock change without raising it.
    if (this.match && match.version < this.match.version) return;
    this.match = match;
    this.receivedAt = performance.now();
    this.failure = null;
    for (const arrived of this.#awaitingState.splice(0)) arrived();
  }

  #settle(id: unknown, refusal: Refusal | null): void {
    const request = this.#requests.find(({ message }) => message.id === id);
    this.#requests = this.#requests.filter((other) => other !== request);
    request?.settle(refusal);
  }
}
