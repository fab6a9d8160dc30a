/** Things that the server sends, for tests that care about only a few of their fields. */

import type { ErrorMessage } from './messages';
import type { Match, MatchSeat, MatchSummary, Session } from './types';

export function sampleSession(userId: string, accessToken = `${userId}-token`): Session {
  return {
    access_token: accessToken,
    refresh_token: '',
    expires_in: 900,
    user: {
      id: userId,
      nickname: userId,
      role: 'player',
      guest: false,
      email: null,
      email_status: 'unchecked',
      nickname_locked: false,
      child_mode: false,
      created_at: '2026-01-01T00:00:00Z',
    },
  };
}

export function sampleMatch(changes: Partial<Match> = {}): Match {
  return {
    id: 'm1',
    game: 'gomoku',
    options: {},
    code: null,
    invite_url: null,
    public: false,
    rated: false,
    queued: false,
    seed_hash: '',
    seed: null,
    turn_seconds: 0,
    status: 'playing',
    seats: [],
    you: 0,
    version: 1,
    seq: 0,
    turn: 0,
    first: 0,
    remaining_ms: null,
    view: {},
    legal: [],
    commands: [],
    hints: false,
    offer: null,
    last: null,
    result: null,
    rematch: null,
    ...changes,
  };
}

export function sampleSeat(name: string, changes: Partial<MatchSeat> = {}): MatchSeat {
  return {
    user_id: name,
    nickname: name,
    bot: null,
    connected: true,
    autoplay: false,
    resigned: false,
    timeouts: 0,
    total: 0,
    wants_rematch: false,
    ...changes,
  };
}

export const SAMPLE_BOT = sampleSeat('', { user_id: null, nickname: null, bot: 'easy' });

export function sampleSummary(changes: Partial<MatchSummary> = {}): MatchSummary {
  return {
    id: 'm1',
    game: 'gomoku',
    options: {},
    turn_seconds: 0,
    status: 'playing',
    seats: [sampleSeat('fern'), sampleSeat('moss')],
    rated: false,
    offline: false,
    you: 0,
    your_turn: false,
    result: null,
    created_at: '2026-01-01T00:00:00Z',
    started_at: null,
    ended_at: null,
    ...changes,
  };
}

export function sampleError(code: string, about: Partial<ErrorMessage> = {}): ErrorMessage {
  return { type: 'error', code, detail: '', ...about };
}
