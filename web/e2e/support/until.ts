import { setTimeout as sleep } from 'node:timers/promises';

/** As long as an assertion waits. */
export const WAIT_TIMEOUT_MS = 15_000;
/** A service worker keeps over a hundred files, one at a time, which is slow beside other tests. */
export const INSTALL_TIMEOUT_MS = 60_000;

/** Waits for something that the test's own process knows. `expect.poll` is too costly this often. */
export async function until(
  what: string,
  holds: () => boolean,
  timeoutMs = WAIT_TIMEOUT_MS,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await sleep(5);
  }
}
