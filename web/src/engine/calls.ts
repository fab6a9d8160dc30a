/** The calls that the module answers. `match-wasm/src/call.rs` has the same types. */

import type {
  GameInfo,
  GradedMove,
  Hint,
  LastAction,
  Match,
  MatchForm,
  MatchResult,
  MatchSummary,
  Replay,
  Review,
  Schemas,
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
  | { request: 'hint' }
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

/** A position outside any match, in the fields by which a snapshot shows one. */
export interface Frame {
  view: unknown;
  turn: number | null;
  last: LastAction | null;
  /** Empty unless the person is to act. */
  legal: string[];
  result: MatchResult | null;
}

/** `moves` counts the solver's own. A win without it may take the rest of the game. */
export type Goal =
  | { kind: 'win'; moves?: number }
  | { kind: 'defend'; moves: number }
  | { kind: 'gain'; moves: number; points: number };

/** An item of a file in `puzzles/`. */
export interface Puzzle {
  id: string;
  grade: number;
  options: Record<string, unknown>;
  seat: number;
  view: unknown;
  solution: string[];
  goal: Goal;
}

export interface PuzzleStep {
  status: 'playing' | 'solved' | 'wrong';
  /** Where the board comes to rest. After a wrong move, that is before it. */
  position: Frame;
  /** The latest move, and then its replies or its refutation. */
  frames: Frame[];
  /** The right move in `position`. */
  hint: string | null;
}

/** The parts of a replay that fix a position. Gomoku needs no seed. */
export interface StudyStart {
  game: string;
  options: unknown;
  rules_version?: number;
  seed?: string;
  seats?: unknown[];
  entries: { seq: number; kind: string; action?: string | null }[];
  /** The frame to start from, or else the last. */
  seq?: number;
}

export interface StudyPosition {
  start: StudyStart;
  moves: string[];
}

export interface Analysis {
  seat: number | null;
  /** The best first. A chance is the expected score of `seat`. */
  best: { action: string; chance: number }[];
  line: Frame[];
}

export type RecordFormat = 'sgf' | 'psq';

/** A game of Gomoku, as a file holds it. */
export interface GomokuRecord {
  options: Record<string, unknown>;
  moves: string[];
  players: (string | null)[];
  winner?: number;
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
  upload: [{ log: StoredLog }, Schemas['OfflineLog']];
  puzzle: [{ game: string; puzzle: Puzzle; moves: string[] }, PuzzleStep];
  study: [StudyPosition, { position: Frame; revealed: unknown }];
  analyse: [StudyPosition, Analysis];
  read_record: [{ text: string }, GomokuRecord & { format: RecordFormat | 'list' }];
  write_record: [GomokuRecord & { format: RecordFormat }, { text: string }];
}

export type CallName = keyof Calls;
export type Arguments<Name extends CallName> = Calls[Name][0];
export type Answer<Name extends CallName> = Calls[Name][1];
