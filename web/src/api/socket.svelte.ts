import { untrack } from 'svelte';
import type { ClientMessage, ServerMessage } from './messages';
import { NamedTimers } from './named-timers';
import { session } from './session.svelte';

const PING_INTERVAL_MS = 15_000;
const CONNECT_TIMEOUT_MS = 10_000;
/** A dead connection often never closes, so silence after a question counts as a close. */
const ANSWER_TIMEOUT_MS = 5_000;
const RETRY_DELAYS_MS = [100, 500, 1_000, 2_000, 4_000];
const SHORTEST_RENEWAL_MS = 500;
const TOKEN_CLOSE_CODES = [4401, 4403];

export type SocketState = 'closed' | 'connecting' | 'open' | 'reconnecting';

export interface SocketListener {
  /** There is a connection that knows nothing of this listener, so it must send what it needs. */
  connected?(): void;
  /** Hears every message, those meant for other listeners too. */
  received?(message: ServerMessage): void;
}

/**
 * A signed-in WebSocket that its listeners share, and that reopens by itself. It is open only while
 * it has a listener, which for a signed-in player is always.
 */
export class Socket {
  #state: SocketState = $state('closed');
  #listeners: SocketListener[] = [];
  readonly #timers = new NamedTimers<'connect' | 'answer' | 'ping' | 'renewal'>();
  #connection: WebSocket | null = null;
  /** Whom the connection was opened for. */
  #userId: string | null = null;
  #token: string | null = null;
  #failures = 0;
  #lastRequestId = 0;

  constructor() {
    $effect.root(() => {
      $effect(() => {
        void [session.userId, session.isBanned];
        this.#openOrClose();
      });
    });
  }

  get state(): SocketState {
    return this.#state;
  }

  /** Keeps the socket open and tells `listener` of it, until the returned function is called. */
  subscribe(listener: SocketListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    this.#openOrClose();
    untrack(() => this.#state === 'open' && listener.connected?.());
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      this.#openOrClose();
    };
  }

  /** Every listener hears every answer, so all of them take their ids from here. */
  nextRequestId(): number {
    this.#lastRequestId += 1;
    return this.#lastRequestId;
  }

  /** Sends if connected. What matters is sent again from `connected`. */
  send(message: ClientMessage): void {
    if (this.#state === 'open') this.#write(message);
  }

  /** After a locked screen or a change of network: tests the connection, or retries at once. */
  wake(): void {
    if (this.#state === 'open') this.#write({ type: 'ping' });
    else if (this.#state !== 'closed') this.#connect();
  }

  #openOrClose(): void {
    untrack(() => {
      if (this.#listeners.length === 0 || session.isBanned) this.#close();
      else if (this.#state === 'closed') this.#open();
      else if (this.#userId !== session.userId) this.#switchUser();
    });
  }

  #open(): void {
    this.#state = 'connecting';
    this.#connect();
  }

  #close(): void {
    this.#disconnect();
    this.#state = 'closed';
    this.#failures = 0;
  }

  /** A new connection, so that nothing meant for the last user can reach the next. */
  #switchUser(): void {
    this.#disconnect();
    this.#state = 'connecting';
    // Not at once: the last user's screens are about to close, and may be the only listeners.
    this.#timers.start('connect', 0, () => this.#connect());
  }

  #retry(): void {
    this.#disconnect();
    this.#state = 'reconnecting';
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures, RETRY_DELAYS_MS.length - 1)] ?? 0;
    this.#failures += 1;
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    this.#timers.start('connect', delay * (0.75 + Math.random() / 2), () => this.#connect());
  }

  #connect(): void {
    this.#disconnect();
    const connection = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/v1/ws`);
    this.#connection = connection;
    this.#userId = session.userId;
    this.#timers.start('answer', CONNECT_TIMEOUT_MS, () => this.#retry());
    connection.onopen = () => void this.#sayHello();
    connection.onmessage = (event: MessageEvent<string>) => this.#receive(JSON.parse(event.data));
    connection.onclose = (event) => {
      if (TOKEN_CLOSE_CODES.includes(event.code)) session.noteRefused(this.#token);
      this.#retry();
    };
  }

  #disconnect(): void {
    this.#timers.cancelAll();
    if (!this.#connection) return;
    this.#connection.onopen = this.#connection.onmessage = this.#connection.onclose = null;
    this.#connection.close();
    this.#connection = null;
  }

  #write(message: ClientMessage): void {
    if (this.#connection?.readyState !== WebSocket.OPEN) return;
    this.#connection.send(JSON.stringify(message));
    const expectsAnswer = message.type !== 'unwatch' && message.type !== 'follow';
    if (expectsAnswer && !this.#timers.isRunning('answer')) {
      this.#timers.start('answer', ANSWER_TIMEOUT_MS, () => this.#retry());
    }
  }

  async #sayHello(): Promise<void> {
    const connection = this.#connection;
    const token = await session.token().catch(() => undefined);
    if (connection !== this.#connection) return;
    if (token === undefined) return this.#retry();
    this.#token = token;
    this.#write({ type: 'hello', token });
  }

  #receive(message: ServerMessage): void {
    this.#timers.cancel('answer');
    // A welcome makes up for any `user` frame that was missed.
    if ('user' in message && message.user) session.updateUser(message.user);
    if (message.type === 'welcome') return this.#welcomed();
    if (message.type === 'error' && message.code === 'banned') return session.noteBanned();
    if (message.type === 'error' && message.code === 'unauthorized') {
      session.noteRefused(this.#token);
      return this.#retry();
    }
    // A welcome is not enough: a server that greets and then fails must not be hammered.
    if (message.type !== 'error') this.#failures = 0;
    for (const listener of this.#listeners) listener.received?.(message);
  }

  #welcomed(): void {
    const renewal = session.millisecondsToRenewal();
    if (renewal !== null) {
      const delay = Math.max(renewal, SHORTEST_RENEWAL_MS);
      this.#timers.start('renewal', delay, () => void this.#sayHello());
    }
    if (this.#state === 'open') return;
    this.#state = 'open';
    this.#keepPinging();
    for (const listener of this.#listeners) listener.connected?.();
  }

  #keepPinging(): void {
    this.#timers.start('ping', PING_INTERVAL_MS, () => {
      this.send({ type: 'ping' });
      this.#keepPinging();
    });
  }
}

/** The app's one socket. */
export const socket = new Socket();
