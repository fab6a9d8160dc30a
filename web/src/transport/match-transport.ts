/** What the screens need from whatever runs a match. Nothing here assumes a network. */

import type { Command, Hint, Match, MatchForm, Refusal, Replay, Review } from '../api/types';

export interface MatchTransport {
  /** The same `key` again gives the same match, so a call whose answer was lost can be repeated. */
  create(form: MatchForm, key: string): Promise<Match>;
  /** Tells `watcher` of the match, as it is now and at every change, until the handle is closed. */
  watch(matchId: string, watcher: MatchWatcher): MatchHandle;
  /** One snapshot, without sitting down at the table. */
  look(matchId: string): Promise<Match>;
  /** `reveal` shows what was hidden at the time. */
  replay(matchId: string, reveal: boolean): Promise<Replay>;
  /** A seat's review, as far as it has got. `start` begins one, or begins a failed one again. */
  review(matchId: string, seat: number, start: boolean): Promise<Review>;
}

export interface MatchWatcher {
  /** Always a whole snapshot. It may repeat an earlier one, or be older than one. */
  snapshot(match: Match): void;
  said(talk: SaidPhrase): void;
  /** The match cannot be watched or cannot go on. A later snapshot means that it can again. */
  failed(refusal: Refusal): void;
}

/**
 * One watcher's way to play a match. `act` and `command` give null once the request is stored, or
 * else the refusal. They wait out a lost connection, and never settle after `close`.
 */
export interface MatchHandle {
  /** Whether the match is out of reach for now. It must be reactive. */
  readonly reconnecting: boolean;
  /** A move that this player sent before a reload, and that was never answered. */
  readonly interruptedMove: MoveRequest | null;
  act(move: MoveRequest): Promise<Refusal | null>;
  command(request: CommandRequest): Promise<Refusal | null>;
  /** Throws an `ApiError` if it is refused. */
  hint(): Promise<Hint>;
  /** Says a phrase of table talk. Throws an `ApiError` if it is refused. */
  say(phrase: string): Promise<void>;
  /** Asks for a fresh snapshot. */
  refresh(): void;
  close(): void;
}

export interface MoveRequest {
  /** The position that the move answers. It keeps a resent move from being made twice. */
  seq: number;
  action: string;
}

export interface CommandDetails {
  /** For `fill_bots`. */
  level?: string;
  /** For `rematch`: the ids of the cards that the player was shown as their stake. */
  stake?: string[];
}

export interface CommandRequest extends CommandDetails {
  /** Without it, the command holds whatever was played meanwhile. */
  seq?: number;
  command: Command;
  /** For `accept`, `decline` and `withdraw`: the id of the offer. */
  offer?: number;
}

export interface SaidPhrase {
  seat: number;
  phrase: string;
}
