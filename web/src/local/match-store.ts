/** The matches that this device has run, in the browser's database. */

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { ApiError } from '../api/error';
import type { GradedMove, MatchSummary } from '../api/types';
import type { StoredLog } from '../engine/calls';

/** A stored format: a later release may add fields, and must still read these. */
export interface KeptMatch {
  id: string;
  /** The id of the user who played it, or null if nobody was signed in. */
  owner: string | null;
  log: StoredLog;
  /** What the log leads to, so that a list needs no module. */
  summary: MatchSummary;
  /** The users who did not want a match with no owner in their record. */
  declinedBy?: string[];
  /** When the server took it, by this device's clock. */
  sentAt?: number;
  /** Why the server would not take it, in the server's words. */
  refusal?: string;
  /** The moves that are graded so far, by seat. */
  reviews?: Record<number, GradedMove[]>;
}

interface Schema extends DBSchema {
  matches: { key: string; value: KeptMatch };
}

type Matches = IDBPObjectStore<Schema, ['matches'], 'matches', 'readwrite'>;
type Listener = (id: string) => void;

const NAME = 'ambush.matches';

let database: Promise<IDBPDatabase<Schema>> | null = null;
const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = ({ data }: MessageEvent<string>) => tell(data);

function open(): Promise<IDBPDatabase<Schema>> {
  return (database ??= openDB<Schema>(NAME, 1, {
    upgrade: (created) => created.createObjectStore('matches', { keyPath: 'id' }),
    // A later release in another tab cannot upgrade the database while this one holds it open.
    blocking: close,
    terminated: close,
  }));
}

function close(): void {
  database?.then((opened) => opened.close()).catch(() => undefined);
  database = null;
}

/** The browser's own errors, such as a full disk, become one refusal. The next use reconnects. */
async function using<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  try {
    return await work(await open());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    console.warn('The device’s matches could not be read or stored.', error);
    close();
    throw new ApiError({ code: 'device_storage' });
  }
}

function tell(id: string): void {
  for (const listener of listeners) listener(id);
}

/** Calls `listener` when any tab has stored or removed a match, until the result is called. */
export function onMatchChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function readMatch(id: string): Promise<KeptMatch | undefined> {
  return using((db) => db.get('matches', id));
}

export function readAllMatches(): Promise<KeptMatch[]> {
  return using((db) => db.getAll('matches'));
}

export interface Change<Result> {
  result: Result;
  store?: KeptMatch[];
  remove?: boolean;
}

/**
 * Reads a match and stores what `decide` makes of it, in one transaction. Browsers run those one
 * at a time across tabs, so no two tabs can add to the same version of a log. It returns once the
 * change is on the disk.
 */
export async function changeMatch<Result>(
  id: string,
  decide: (kept: KeptMatch | undefined) => Change<Result>,
): Promise<Result> {
  const change = await using(async (db) => {
    const transaction = db.transaction('matches', 'readwrite', { durability: 'strict' });
    const [change] = await Promise.all([apply(transaction.store, id, decide), transaction.done]);
    return change;
  });
  for (const changed of change.remove ? [id] : (change.store ?? []).map((kept) => kept.id)) {
    tell(changed);
    otherTabs.postMessage(changed);
  }
  return change.result;
}

/** Sets the fields that `amend` gives, if the match is still there. */
export function amendMatch(
  id: string,
  amend: (kept: KeptMatch) => Partial<KeptMatch> | null,
): Promise<void> {
  return changeMatch(id, (kept) => {
    const fields = kept && amend(kept);
    return { result: undefined, store: kept && fields ? [{ ...kept, ...fields }] : [] };
  });
}

export function removeMatch(id: string): Promise<void> {
  return changeMatch(id, () => ({ result: undefined, remove: true }));
}

async function apply<Result>(
  matches: Matches,
  id: string,
  decide: (kept: KeptMatch | undefined) => Change<Result>,
): Promise<Change<Result>> {
  const change = decide(await matches.get(id));
  await Promise.all((change.store ?? []).map((kept) => matches.put(kept)));
  if (change.remove) await matches.delete(id);
  return change;
}
