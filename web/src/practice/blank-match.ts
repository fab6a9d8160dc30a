/** Boards and seats draw a `Match`, so a position that belongs to none is given a blank one. */

import type { Match, MatchSeat, SeatSummary } from '../api/types';

export function blankSeat(occupant: Partial<SeatSummary>): MatchSeat {
  return {
    user_id: null,
    nickname: null,
    bot: null,
    ...occupant,
    connected: true,
    autoplay: false,
    resigned: false,
    timeouts: 0,
    total: 0,
    wants_rematch: false,
  };
}

export function blankMatch(terms: Pick<Match, 'game' | 'options' | 'seats' | 'you'>): Match {
  return {
    ...terms,
    id: 'practice',
    code: null,
    invite_url: null,
    public: false,
    rated: false,
    queued: false,
    seed_hash: '',
    seed: null,
    turn_seconds: 0,
    status: 'playing',
    version: 0,
    seq: 0,
    turn: null,
    first: 0,
    remaining_ms: null,
    view: null,
    legal: [],
    commands: [],
    hints: false,
    offer: null,
    last: null,
    result: null,
    rematch: null,
  };
}
