/** The device's bots: their moves and hints. */

import type { Hint } from '../api/types';
import { BotWorker } from '../engine/bot-worker';
import type { Reply, StoredLog } from '../engine/calls';
import { loadEngine } from '../engine';
import { randomNumber } from './context';

/** A rung's strength is fixed in nodes, so it stops early only to be seen to move within 2 s. */
const RUNG_TIMING = { thinkMs: 1_850, graceMs: 0 };

const worker = new BotWorker();

export function warmUpBots(): void {
  worker.warmUp();
}

/** If the bot fails, the easy one stands in, which needs neither a worker nor weights. */
export async function askBot(log: StoredLog, waitedMs: number, isRung: boolean): Promise<Reply> {
  const seed = randomNumber();
  const timing = { ...(isRung && RUNG_TIMING), waitedMs };
  try {
    return (await worker.call('think', { log, budget: { seed } }, timing)).reply;
  } catch (cause) {
    console.warn('A bot failed, so the easy one stands in.', cause);
    return (await loadEngine()).call('think', { log, budget: { seed, level: 'easy' } }).reply;
  }
}

export function askForHint(log: StoredLog): Promise<Hint> {
  return worker.call('hint', { log, budget: { seed: randomNumber() } });
}
