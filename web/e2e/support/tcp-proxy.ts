import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

const MYSQL_PORT = 3306;

/** The network in front of a server or its database, which a test can break in each direction. */
export class TcpProxy {
  url = '';
  /** What is lost on the way without either end being told. */
  drops: 'nothing' | 'requests' | 'answers' = 'nothing';

  readonly #sockets = new Set<Socket>();
  readonly #listener = createServer((phone) => this.#connect(phone));
  readonly #server: URL;
  #isCut = false;

  constructor(serverUrl: string) {
    this.#server = new URL(serverUrl);
  }

  async open(): Promise<void> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  /** Drops every connection, and refuses new ones until `restore`. */
  cut(): void {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  restore(): void {
    this.#isCut = false;
    this.drops = 'nothing';
  }

  close(): void {
    this.cut();
    this.#listener.close();
  }

  #connect(phone: Socket): void {
    if (this.#isCut) return void phone.destroy();
    const server = connect(Number(this.#server.port || MYSQL_PORT), this.#server.hostname);
    this.#pipe(phone, server, 'requests');
    this.#pipe(server, phone, 'answers');
  }

  #pipe(from: Socket, to: Socket, direction: 'requests' | 'answers'): void {
    // Once bytes are missing from a stream, the rest of it must not arrive either.
    let isBroken = false;
    this.#sockets.add(from.setNoDelay());
    from.on('data', (bytes) => {
      isBroken ||= this.drops === direction;
      if (!isBroken) to.write(bytes);
    });
    from.on('error', () => to.destroy());
    from.on('close', () => {
      this.#sockets.delete(from);
      to.end();
    });
  }
}
