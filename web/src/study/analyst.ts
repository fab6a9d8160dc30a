/** The bot's opinion of a study's position, from a worker of its own. */

import { BotWorker } from '../engine/bot-worker';
import type { Analysis, StudyPosition } from '../engine/calls';

/** The work is fixed in nodes. Only a slow phone is cut short by this. */
const THINK_MS = 2_500;

const worker = new BotWorker();
let latest: Promise<unknown> = Promise.resolve();

/** A search cannot be stopped, so each waits its turn, and is dropped if nobody wants it by then. */
export function analyse(
  position: StudyPosition,
  isWanted: () => boolean,
): Promise<Analysis | null> {
  const answer = latest.then(() =>
    isWanted() ? worker.call('analyse', position, { thinkMs: THINK_MS }) : null,
  );
  latest = answer.catch(() => undefined);
  return answer;
}

/** The bot's choice, and then `action`, each with its chance. */
export async function compare(position: StudyPosition, action: string): Promise<Analysis['best']> {
  return (await worker.call('analyse', { ...position, action }, { thinkMs: THINK_MS })).best;
}
