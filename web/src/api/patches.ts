/** Applying the socket's patches. It takes no rules, and leaves every earlier snapshot as it was. */

import type { PatchMessage } from './messages';
import type { Match, MatchSeat } from './types';

type Edit = [kind: 'set' | 'append' | 'delete', path: string, value?: unknown];

/** A match as a `state` and the patches since then have left it. */
export class PatchedMatch {
  #match: Match;
  /** The last list of legal actions that was not empty. */
  #lastLegal: string[];

  constructor(state: Match) {
    this.#match = state;
    this.#lastLegal = state.legal;
  }

  /** Null if the patch is not for this version, so that a whole state is needed. */
  apply(patch: PatchMessage): Match | null {
    const seat = this.#match.turn;
    if (patch.version !== this.#match.version + 1 || seat === null) return null;
    const { version, seq, turn, action, by = 'player', effects = {}, legal_but: gone } = patch;
    const legal = gone ? this.#lastLegal.filter((it) => !gone.includes(it)) : (patch.legal ?? []);
    if (legal.length > 0) this.#lastLegal = legal;
    this.#match = {
      ...this.#match,
      ...{ version, seq, turn, legal },
      seats: withBanks(this.#match.seats, patch.bank_ms),
      remaining_ms: patch.remaining_ms ?? null,
      last: { seat, action, by, effects },
      commands: patch.commands ?? this.#match.commands,
      view: (patch.view as Edit[]).reduce(edited, this.#match.view),
    };
    return this.#match;
  }
}

function withBanks(seats: MatchSeat[], banks: PatchMessage['bank_ms']): MatchSeat[] {
  return banks ? seats.map((seat, index) => ({ ...seat, bank_ms: banks[index] })) : seats;
}

function edited(view: unknown, [kind, path, value]: Edit): unknown {
  const keys = path === '' ? [] : path.split('/');
  return withChange(view, keys, (old) => {
    if (kind === 'append') return [...(old as unknown[]), value];
    return kind === 'set' ? value : undefined;
  });
}

/** A copy of `parent` with a new value at the end of `keys`, or with none for `undefined`. */
function withChange(parent: unknown, keys: string[], change: (old: unknown) => unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return change(parent);
  const copy: Record<string, unknown> = Object.assign(Array.isArray(parent) ? [] : {}, parent);
  copy[key] = withChange(copy[key], rest, change);
  if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
  return copy;
}
