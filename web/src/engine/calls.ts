/** The calls that the module answers. `match-wasm/src/call.rs` has the same types. */

import type { components } from '../api/schema';
import type {
  GameInfo,
  GradedMove,
  Hint,
  Match,
  MatchForm,
  MatchSummary,
  Replay,
  Review,
} from '../api/types';

/** The module's own format. These are the only parts of it that the client reads. */
export interface StoredLog {
  id: string;
  game: string;
  entries: { at: number; by: string; kind: string }[];
}

/** How the player is shown in their seats. */
export interface Owner {
  id: string;
  nickname: string;
  avatar?: string | null;
}

/** The ids of the player's cards. `owned` has one for each copy. */
export interface CardIds {
  deck: string[];
  owned: string[];
}

/** What the server would take from its clock, its store and the operating system. */
export interface Context {
  now: number;
  owner: Owner;
  cards: CardIds;
  /** For a new match or a rematch. */
  fresh: { id: string; seed: string; deck_seed: number };
}

export type Reply = { play: string } | 'accept' | 'decline';

export type Input =
  | 'tick'
  | 'wake'
  | { request: { act: { seq: number; action: string } } | { command: { command: string } } }
  | { bot: { version: number; reply: Reply } };

export interface Stepped {
  log: StoredLog;
  snapshot: Match;
  summary: MatchSummary;
  /** The time that the step used, which is never before the log's latest. */
  now: number;
  /** When a `tick` will have work. */
  due_at: number | null;
  /** Set if a bot is to be asked. It waits `delay_factor` times the usual delay from `since`. */
  bot: { since: number; delay_factor: number } | null;
  rematch: Stepped | null;
}

/** `level` stands in for the seat's own. */
interface Budget {
  seed: number;
  level?: string;
}

interface Calls {
  games: [object, GameInfo[]];
  cards: [object, unknown[]];
  create: [{ form: MatchForm; context: Context }, Stepped];
  step: [{ log: StoredLog; input: Input; context: Context }, Stepped];
  think: [{ log: StoredLog; budget: Budget }, { reply: Reply }];
  hint: [{ log: StoredLog; budget: Budget }, Hint];
  replay: [{ log: StoredLog; owner: Owner; reveal: boolean }, Replay];
  review: [{ log: StoredLog; seat: number; moves: GradedMove[]; grade_next: boolean }, Review];
  upload: [{ log: StoredLog }, components['schemas']['OfflineLog']];
}

export type CallName = keyof Calls;
export type Arguments<Name extends CallName> = Calls[Name][0];
export type Answer<Name extends CallName> = Calls[Name][1];
