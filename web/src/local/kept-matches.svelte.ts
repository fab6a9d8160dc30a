import { session } from '../api/session.svelte';
import type { MatchSummary } from '../api/types';
import { onMatchChange, readAllMatches, readMatch, type KeptMatch } from './match-store';

/** A match that was played signed out is for whoever holds the device. */
export function isVisible({ owner }: KeptMatch): boolean {
  return owner === null || owner === session.userId;
}

/** Whether the match has a result that belongs in a record. */
export function hasResult({ summary }: KeptMatch): boolean {
  return summary.result !== null && summary.result.reason !== 'aborted';
}

/** The device's matches for the screens, kept up to date with every tab. */
class KeptMatches {
  /** Every user's, the newest first. */
  all: KeptMatch[] = $state.raw([]);

  readonly #visible = $derived(this.all.filter(isVisible));

  readonly unfinished: MatchSummary[] = $derived(
    this.#visible.map(({ summary }) => summary).filter(({ result }) => !result),
  );
  readonly finished: KeptMatch[] = $derived(this.#visible.filter(hasResult));
  /** The signed-in user's, which the server is still to be given. */
  readonly toSend: KeptMatch[] = $derived(
    this.finished.filter(({ owner, sentAt, refusal }) => owner && !sentAt && !refusal),
  );
  readonly refused: KeptMatch[] = $derived(this.finished.filter(({ refusal }) => refusal));
  /** Played signed out, and not yet offered to the user who is signed in now. */
  readonly toOffer: KeptMatch[] = $derived.by(() => {
    const { userId } = session;
    if (!userId) return [];
    return this.finished.filter(({ owner, declinedBy }) => !owner && !declinedBy?.includes(userId));
  });
  /** When the server last took one, for screens to load the record again. */
  readonly lastSentAt: number = $derived(Math.max(0, ...this.all.map(({ sentAt }) => sentAt ?? 0)));

  /** Loads the matches, and follows them until the returned function is called. */
  follow(): () => void {
    // Where storage is blocked there are none, and starting one says why.
    readAllMatches().then(
      (all) => this.#adopt(all),
      () => undefined,
    );
    return onMatchChange((id) => void this.#reload(id).catch(() => undefined));
  }

  async #reload(id: string): Promise<void> {
    const kept = await readMatch(id);
    this.#adopt([...this.all.filter((other) => other.id !== id), ...(kept ? [kept] : [])]);
  }

  #adopt(all: KeptMatch[]): void {
    const lastPlayed = ({ log }: KeptMatch): number => log.entries.at(-1)?.at ?? 0;
    this.all = [...all].sort((one, other) => lastPlayed(other) - lastPlayed(one));
  }
}

export const keptMatches = new KeptMatches();
