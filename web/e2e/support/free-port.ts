import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// The system hands out ports from 32768 up, and could give one of those to another test before a
// program has started, or while it restarts. So each worker has lower ones to itself.
const PORTS_PER_WORKER = 500;
const FIRST_PORT = 21_000 + Number(process.env.TEST_PARALLEL_INDEX ?? 0) * PORTS_PER_WORKER;

/** The start is random, for two runs at once. */
let next = randomInt(PORTS_PER_WORKER);

/** A port of loopback that is free, and that no test running beside this one will get. */
export async function freePort(): Promise<number> {
  for (let tried = 0; tried < PORTS_PER_WORKER; tried++) {
    const port = FIRST_PORT + (next++ % PORTS_PER_WORKER);
    if (await isFree(port)) return port;
  }
  throw new Error(`None of the ${PORTS_PER_WORKER} ports from ${FIRST_PORT} is free.`);
}

async function isFree(port: number): Promise<boolean> {
  const listener = createServer().listen(port, '127.0.0.1');
  try {
    await once(listener, 'listening');
  } catch {
    return false;
  }
  await once(listener.close(), 'close');
  return true;
}
