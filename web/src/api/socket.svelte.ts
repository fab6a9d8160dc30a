import type { ClientMessage, ServerMessage } from './messages';
import { session } from './session.svelte';

const PING_INTERVAL_MS = 15_000;
const CONNECT_TIMEOUT_MS = 10_000;
/** A dead connection often never closes, so silence after a question counts as a close. */
const ANSWER_TIMEOUT_MS = 5_000;
const RETRY_DELAYS_MS = [100, 500, 1_000, 2_000, 4_000];
const SHORTEST_RENEWAL_MS = 500;
const TOKEN_CLOSE_CODES = [4401, 4403];

export interface SocketListener {
  /** The server has welcomed a new connection, which knows nothing of earlier ones. */
  connected(): void;
  received(message: ServerMessage): void;
}

type Timer = 'retry' | 'answer' | 'ping' | 'renewal';

/** A signed-in WebSocket that reopens by itself until it is closed. */
export class Socket {
  state: 'connecting' | 'open' | 'reconnecting' | 'closed' = $state('connecting');

  readonly #listener: SocketListener;
  readonly #timers: Partial<Record<Timer, ReturnType<typeof setTimeout>>> = {};
  #socket: WebSocket | null = null;
  #token: string | null = null;
  #failures = 0;

  constructor(listener: SocketListener) {
    this.#listener = listener;
  }

  /** Connects now, without waiting for the next retry. */
  connect(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/v1/ws`);
    this.#socket = socket;
    this.#after('answer', CONNECT_TIMEOUT_MS, () => this.#retry());
    socket.onopen = () => void this.#sayHello();
    socket.onmessage = (event: MessageEvent<string>) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (TOKEN_CLOSE_CODES.includes(event.code)) session.noteRefused(this.#token);
      this.#retry();
    };
  }

  close(): void {
    this.#drop();
    this.state = 'closed';
  }

  /** Sends if connected. What matters is sent again from `connected`. */
  send(message: ClientMessage): void {
    if (this.state === 'open') this.#write(message);
  }

  #write(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#timers.answer) this.#after('answer', ANSWER_TIMEOUT_MS, () => this.#retry());
  }

  async #sayHello(): Promise<void> {
    const socket = this.#socket;
    const token = await session.token().catch(() => undefined);
    if (socket !== this.#socket) return;
    if (token === undefined) return this.#retry();
    this.#token = token;
    this.#write({ type: 'hello', token });
  }

  #receive(message: ServerMessage): void {
    this.#cancel('answer');
    if (message.type === 'welcome') return this.#welcomed();
    if (message.type === 'error' && message.code === 'banned') {
      session.noteBanned();
      return this.close();
    }
    if (message.type === 'error' && message.code === 'unauthorized') {
      session.noteRefused(this.#token);
      return this.#retry();
    }
    if (message.type === 'state') this.#failures = 0;
    this.#listener.received(message);
  }

  #welcomed(): void {
    const renewal = session.millisecondsToRenewal();
    if (renewal !== null) {
      this.#after('renewal', Math.max(renewal, SHORTEST_RENEWAL_MS), () => void this.#sayHello());
    }
    if (this.state === 'open') return;
    this.state = 'open';
    this.#keepPinging();
    this.#listener.connected();
  }

  #keepPinging(): void {
    this.#after('ping', PING_INTERVAL_MS, () => {
      this.send({ type: 'ping' });
      this.#keepPinging();
    });
  }

  #retry(): void {
    this.#drop();
    this.state = 'reconnecting';
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures, RETRY_DELAYS_MS.length - 1)] ?? 0;
    this.#failures += 1;
    // Spread out, so that a restarted server does not get everyone back in the same instant.
    this.#after('retry', delay * (0.75 + Math.random() / 2), () => this.connect());
  }

  #drop(): void {
    for (const timer of Object.keys(this.#timers)) this.#cancel(timer as Timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(timer: Timer, milliseconds: number, action: () => void): void {
    this.#cancel(timer);
    this.#timers[timer] = setTimeout(action, milliseconds);
  }

  #cancel(timer: Timer): void {
    clearTimeout(this.#timers[timer]);
    this.#timers[timer] = undefined;
  }
}
