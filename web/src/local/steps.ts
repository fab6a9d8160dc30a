/** Creating and stepping the device's matches. Nothing is returned before it is stored. */

import { ApiError } from '../api/error';
import { session } from '../api/session.svelte';
import type { MatchForm } from '../api/types';
import type { Input, Stepped } from '../engine/calls';
import { loadEngine } from '../engine';
import { contextAt } from './context';
import { isLocal } from './ids';
import { isVisible } from './kept-matches.svelte';
import { changeMatch, readMatch, type KeptMatch } from './match-store';
import { chargePlayTime } from './permission';

/** The same `id` again gives the same match. */
export async function createMatch(form: MatchForm, id: string): Promise<Stepped> {
  const engine = await loadEngine();
  const context = contextAt(Date.now(), id);
  return changeMatch(id, (kept) => {
    if (kept) return { result: engine.call('step', { log: kept.log, input: 'wake', context }) };
    const created = engine.call('create', { form, context });
    return { result: created, store: [newlyKept(created)] };
  });
}

/** `rematchId` names a rematch that the server has already created, if there is one. */
export async function stepMatch(
  id: string,
  input: Input,
  now: number,
  rematchId?: string,
): Promise<Stepped> {
  const engine = await loadEngine();
  const result = await changeMatch(id, (found) => {
    const kept = visible(found);
    const context = contextAt(now, rematchId);
    const stepped = engine.call('step', { log: kept.log, input, context });
    const { log, summary, rematch } = stepped;
    if (JSON.stringify(log) === JSON.stringify(kept.log)) return { result: stepped };
    const next = rematch && isLocal(rematch.log.id) ? [newlyKept(rematch)] : [];
    return { result: stepped, store: [{ ...kept, log, summary }, ...next] };
  });
  if (isMove(input)) chargePlayTime(result.log);
  return result;
}

export async function openMatch(id: string): Promise<KeptMatch> {
  return visible(await readMatch(id));
}

function isMove(input: Input): boolean {
  const request = typeof input === 'object' && 'request' in input ? input.request : null;
  return typeof request === 'object' && request !== null && 'act' in request;
}

function visible(kept: KeptMatch | undefined): KeptMatch {
  if (!kept || !isVisible(kept)) throw new ApiError({ code: 'not_found' });
  return kept;
}

function newlyKept({ log, summary }: Stepped): KeptMatch {
  return { id: log.id, owner: session.userId, log, summary };
}
