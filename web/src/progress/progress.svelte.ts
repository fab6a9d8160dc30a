/** The stars that this device knows of, kept apart for each user and for signed-out play. */

import { session } from '../api/session.svelte';
import { stored } from '../device/storage';
import { keyOf, merged, MOST_STARS, toItems, type Kind, type Stars } from './stars';

/** A stored format. A later release may add fields, so writing keeps those that it does not know. */
interface Saved {
  /** By user id, or `SIGNED_OUT`. */
  stars?: Record<string, Stars>;
  /** The users who said that the signed-out stars are not theirs. */
  declinedBy?: string[];
}

export const PROGRESS_STORAGE = 'progress';
const SIGNED_OUT = 'signed-out';

const saved = stored<Saved>(PROGRESS_STORAGE);

class Progress {
  #saved: Saved = $state.raw(saved.read() ?? {});
  /** Rises with each star that is earned or claimed here, which the account has yet to hear of. */
  gains: number = $state(0);

  /** The stars of whoever is playing now. */
  get mine(): Stars {
    return this.#saved.stars?.[session.userId ?? SIGNED_OUT] ?? {};
  }

  /** How many stars were earned signed out, if the user has yet to say whether they are theirs. */
  get toOffer(): number {
    const { userId } = session;
    if (!userId || this.#saved.declinedBy?.includes(userId)) return 0;
    return Object.values(this.#saved.stars?.[SIGNED_OUT] ?? {}).reduce((sum, n) => sum + n, 0);
  }

  /** From 0 to 3. */
  stars(game: string, kind: Kind, id: string): number {
    return this.mine[keyOf(game, kind, id)] ?? 0;
  }

  /** The stars of each id that has any. */
  all(game: string, kind: Kind): Map<string, number> {
    const items = toItems(this.mine).filter((item) => item.game === game && item.kind === kind);
    return new Map(items.map(({ id, stars }) => [id, stars]));
  }

  /** Keeps the higher of these stars and those already earned. */
  earn(game: string, kind: Kind, id: string, stars: number): void {
    const earned = Math.min(stars, MOST_STARS);
    if (earned <= this.stars(game, kind, id)) return;
    this.add(session.userId ?? SIGNED_OUT, { [keyOf(game, kind, id)]: earned });
    this.gains += 1;
  }

  add(owner: string, more: Stars): void {
    this.#change(({ stars = {} }) => ({
      stars: { ...stars, [owner]: merged(stars[owner] ?? {}, more) },
    }));
  }

  /** Moves the signed-out stars to a user. */
  claim(userId: string): void {
    this.#change(({ stars: { [SIGNED_OUT]: unowned = {}, ...stars } = {} }) => ({
      stars: { ...stars, [userId]: merged(stars[userId] ?? {}, unowned) },
      declinedBy: undefined,
    }));
    this.gains += 1;
  }

  decline(userId: string): void {
    this.#change(({ declinedBy = [] }) => ({ declinedBy: [...declinedBy, userId] }));
  }

  /** Other people's stars stay, since their accounts may not have them yet. */
  forget(userId: string): void {
    this.#change(({ stars = {}, declinedBy }) => ({
      stars: Object.fromEntries(Object.entries(stars).filter(([owner]) => owner !== userId)),
      declinedBy: declinedBy?.filter((other) => other !== userId),
    }));
  }

  adoptStored(): void {
    this.#saved = saved.read() ?? {};
  }

  /** Starts from storage, so that another tab's stars are not written over. */
  #change(changes: (before: Saved) => Saved): void {
    const before = saved.read() ?? {};
    this.#saved = { ...before, ...changes(before) };
    const { stars = {} } = this.#saved;
    saved.write(Object.keys(stars).length > 0 ? this.#saved : null);
  }
}

export const progress = new Progress();
saved.onChange(() => progress.adoptStored());
