import { network } from '../api/network.svelte';
import { session } from '../api/session.svelte';
import type { Match, MatchForm } from '../api/types';
import { promptly } from '../local/promptly';
import { abortDuplicateWhenKnown } from './duplicate-matches';
import type { MatchTransport } from './match-transport';

/** Creates a match on the server if that answers promptly, and else gives what `onDevice` does. */
export async function preferServer<OnDevice>(
  server: MatchTransport,
  form: MatchForm,
  key: string,
  onDevice: () => Promise<OnDevice>,
): Promise<Match | OnDevice> {
  if (!network.reachable) return onDevice();

  let isWanted = true;
  let isSent = false;
  // Becoming a guest can itself take too long, and the match is then never asked for.
  const asked = session.ensure().then(() => {
    isSent = isWanted;
    return isSent ? server.create(form, key) : null;
  });
  const prompt = await promptly(asked);
  if (prompt) return prompt;

  try {
    const local = await onDevice();
    isWanted = false;
    if (isSent) void abortDuplicateWhenKnown(form, key, asked);
    return local;
  } catch (error) {
    // A slow server is better than none.
    const late = await asked.catch(() => null);
    if (late) return late;
    throw error;
  }
}
