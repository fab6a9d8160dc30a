import { wrap, type Remote } from 'comlink';
import { ApiError, refusalOf } from '../api/error';
import type { Bots } from './bots.worker';
import workerUrl from './bots.worker?worker&url';
import type { Answer, Arguments } from './calls';
import { loadEngine } from './index';
import { loadWeights } from './files';
import { readAnswer, writeCall } from './wire';

export { workerUrl };

/** As long as the server's bots think by default. It is time, so a slow phone is no later. */
const THINK_MS = 700;
/** A bot stops this much later at most, whatever came first: drawing, starting up, or a call. */
const GRACE_MS = 500;

interface Timing {
  thinkMs?: number;
  graceMs?: number;
  /** How long the player has been waiting for the answer already. */
  waitedMs?: number;
}

type SlowCall = 'think' | 'hint' | 'review' | 'puzzle' | 'analyse';

function gameOf(given: Arguments<SlowCall>): string {
  if ('log' in given) return given.log.game;
  return 'start' in given ? given.start.game : given.game;
}

interface Running {
  worker: Worker;
  bots: Remote<Bots>;
  started: Promise<void>;
  /** Rejects if the worker cannot be loaded, which no call would otherwise hear of. */
  failed: Promise<never>;
}

/** Puts calls to a worker, which starts with the first call and is replaced if it fails. */
export class BotWorker {
  #running: Running | null = null;

  /** Starts the worker ahead of its first call. If that fails, the call tries again. */
  warmUp(): void {
    this.#use(async () => undefined).catch(() => undefined);
  }

  async call<Name extends SlowCall>(
    name: Name,
    given: Arguments<Name>,
    { thinkMs = THINK_MS, graceMs = GRACE_MS, waitedMs = 0 }: Timing = {},
  ): Promise<Answer<Name>> {
    const call = writeCall(name, given);
    const dueAt = Date.now() + thinkMs + graceMs - waitedMs;
    const ask = async (): Promise<Answer<Name>> =>
      readAnswer<Name>(await this.#use((bots) => bots.answer(call, thinkMs, dueAt)));
    try {
      return await ask();
    } catch (error) {
      if (refusalOf(error).code !== 'no_weights') throw error;
      const game = gameOf(given);
      const weights = await loadWeights(game);
      if (weights) await this.#use((bots) => bots.supplyWeights(game, weights));
      return ask();
    }
  }

  /** Frees its memory. Call it only while no call is on its way. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running = null;
  }

  async #use<Result>(work: (bots: Remote<Bots>) => Promise<Result>): Promise<Result> {
    const { module } = await loadEngine();
    const running = (this.#running ??= start(module));
    try {
      return await Promise.race([running.started.then(() => work(running.bots)), running.failed]);
    } catch (cause) {
      console.error('The bots’ worker failed.', cause);
      if (this.#running === running) this.stop();
      // Calls that wait behind this one would never be answered.
      running.worker.dispatchEvent(new Event('error'));
      throw new ApiError({ code: 'internal' });
    }
  }
}

function start(module: WebAssembly.Module): Running {
  const worker = new Worker(workerUrl, { type: 'module' });
  const bots = wrap<Bots>(worker);
  const failed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, bots, started: bots.start(module), failed };
}
