import type { ClientMessage, ServerMessage } from './messages';

/** Stands in for the browser's `WebSocket`. A test plays the server's end of it. */
export class FakeWebSocket {
  static readonly OPEN = 1;
  /** Every connection that the client has opened, oldest first. */
  static all: FakeWebSocket[] = [];

  readonly url: string;
  readyState = 0;
  isClosed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  #sent: ClientMessage[] = [];

  constructor(url: string) {
    this.url = url;
    FakeWebSocket.all.push(this);
  }

  static get latest(): FakeWebSocket {
    const latest = FakeWebSocket.all.at(-1);
    if (!latest) throw new Error('The client has opened no connection.');
    return latest;
  }

  send(text: string): void {
    this.#sent.push(JSON.parse(text));
  }

  close(): void {
    this.isClosed = true;
  }

  /** What the client has sent since the last call. */
  takeSent(): ClientMessage[] {
    return this.#sent.splice(0);
  }

  accept(): void {
    this.readyState = FakeWebSocket.OPEN;
    this.onopen?.();
  }

  deliver(message: ServerMessage): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  hangUp(code = 1006): void {
    this.isClosed = true;
    this.onclose?.({ code });
  }
}
