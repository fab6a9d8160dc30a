import type { components } from './schema';

type Schemas = components['schemas'];

export type Session = Schemas['Session'];
export type User = Schemas['User'];
export type GameInfo = Schemas['Game'];
export type GameRecord = Schemas['Record'];
export type Invite = Schemas['Invite'];
export type Match = Schemas['Match'];
export type MatchResult = Schemas['MatchResult'];
export type MatchSeat = Schemas['MatchSeat'];
export type MatchSummary = Schemas['MatchSummary'];
export type Phrase = Schemas['Phrase'];
export type Profile = Schemas['Profile'];
export type QueueStatus = Schemas['QueueStatus'];
export type RatingChange = Schemas['RatingChange'];
export type Replay = Schemas['Replay'];
export type Review = Schemas['Review'];
export type GradedMove = Schemas['GradedMove'];
export type LeaderboardPage = Schemas['Leaderboard'];
export type SeatRating = Schemas['SeatRating'];
export type SeatSummary = Schemas['SeatSummary'];

export type Command =
  | 'resign'
  | 'abort'
  | 'rematch'
  | 'leave'
  | 'fill_bots'
  | 'offer_draw'
  | 'offer_undo'
  | 'offer_pause'
  | 'resume'
  | 'autoplay_on'
  | 'autoplay_off'
  | 'accept'
  | 'decline';

/** The latest action, with the effects that its game defines. */
export type LastAction<Effects = unknown> = Omit<Schemas['LastAction'], 'effects'> & {
  effects: Effects;
};

/** What REST problems and socket errors have in common. */
export interface Refusal {
  code: string;
  field?: string | null;
  reason?: string | null;
}

/** It answers the request `id`, or ends the watch of `match`. */
export interface SocketError extends Refusal {
  type: 'error';
  id?: number | null;
  match?: string;
}

export type ActMessage = { type: 'act'; id: number; match: string; seq: number; action: string };

export type CommandMessage = {
  type: 'command';
  id: number;
  match: string;
  command: Command;
  seq: number;
  offer?: number;
  level?: string;
};

export type SaidMessage = { type: 'said'; match: string; seat: number; phrase: string };

export type ClientMessage =
  | { type: 'hello'; token: string | null }
  | { type: 'watch'; match: string }
  | { type: 'ping' }
  | ActMessage
  | CommandMessage;

export type ServerMessage =
  | { type: 'welcome'; user: User | null }
  | { type: 'state'; match: Match }
  | { type: 'ack'; id: number; seq: number }
  | { type: 'matched'; match: string }
  | SaidMessage
  | SocketError
  | { type: 'pong' };
