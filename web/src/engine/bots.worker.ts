/** The thread on which the bots think. */

import { expose } from 'comlink';
import initialise, { answer, supplyWeights } from './built/bindings';

/** Even a bot that is late thinks this long, or its move would be a guess. */
const LEAST_THINK_MS = 150;

const bots = {
  async start(module: WebAssembly.Module): Promise<void> {
    await initialise({ module_or_path: module });
  },

  supplyWeights(game: string, weights: ArrayBuffer): boolean {
    return supplyWeights(game, new Uint8Array(weights));
  },

  /** A call that has waited behind another thinks less, so that it still ends by `dueAt`. */
  answer(call: string, thinkMs: number, dueAt: number): string {
    return answer(call, Math.max(LEAST_THINK_MS, Math.min(thinkMs, dueAt - Date.now())));
  },
};

export type Bots = typeof bots;

expose(bots);
