import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** For a program that does not say which port it took. */
export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
