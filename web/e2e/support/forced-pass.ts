/** A match of Forest Ambush on one phone, in which the mover can only skip the turn. */

import type { Context, Stepped } from '../../src/engine/calls';
import { askRules } from './rules';

/** Few games come to that, so the deal and the moves are fixed. */
const SEED = '49'.padStart(64, '0');
const MOVES = `
  flip:b3 flip:a1 flip:d3 flip:b1 flip:a3 flip:c1 flip:b5 flip:d1 flip:e5 flip:e1 flip:c2 e1-d1
  flip:e3 flip:a2 flip:a4 a2-a1 flip:d5 a1-b1 flip:c4 b1-c1 flip:e2 c1-c2 flip:e4 a3-a4
  flip:c5 e3-e4 flip:a5 c4-c5 d5-d4 c2-c3 b3-b2 e2-e1 d4-c5 d3-d4 b2-b3 c3-b3 c5-d5 e1-d1
  d5-c5 b3-b4 c5-c4 d1-c1 c4-c3 c1-b2 c3-c4 b2-c3 c4-c5 c3-b2 c5-d5 b4-c5 d5-e5 c5-d5`;

export function matchAtForcedPass(): Stepped {
  const context: Context = {
    now: Date.now(),
    owner: { id: 'device', nickname: 'Me' },
    cards: { deck: [], owned: [] },
    fresh: { id: 'local-forced-pass', seed: SEED, deck_seed: 0 },
  };
  const form = { game: 'forest-ambush' as const, seats: ['me', 'me'] };
  let stepped = askRules('create', { form, context });
  for (const action of MOVES.trim().split(/\s+/)) {
    const act = { seq: stepped.snapshot.seq, action };
    stepped = askRules('step', { log: stepped.log, input: { request: { act } }, context });
  }
  return stepped;
}
