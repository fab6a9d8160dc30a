/** The bot's opinion of a study's position, from a worker of its own. */

import { BotWorker } from '../engine/bot-worker';
import type { Analysis, StudyPosition } from '../engine/calls';

/** The work is fixed in nodes. Only a slow phone is cut short by this. */
const THINK_MS = 2_500;

const worker = new BotWorker();
let latest: Promise<unknown> = Promise.resolve();

export function analyse(position: StudyPosition): Promise<Analysis> {
  return worker.call('analyse', position, { thinkMs: THINK_MS });
}

/** A search cannot be stopped, so each waits its turn, and is dropped if nobody wants it by then. */
export function analyseInTurn(
  position: StudyPosition,
  isWanted: () => boolean,
): Promise<Analysis | null> {
  const answer = latest.then(() => (isWanted() ? analyse(position) : null));
  latest = answer.catch(() => undefined);
  return answer;
}
