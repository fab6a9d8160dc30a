import { isJoker } from './cards';
import type { Card, PlayKind } from './model';

/** One of each kind of play, as it is laid on the table. */
export const EXAMPLES: Record<PlayKind, string> = {
  solo: 'K',
  pair: '88',
  trio: 'QQQ',
  trio_solo: '7774',
  trio_pair: '99955',
  solo_chain: '98765',
  pair_chain: 'QQJJTT',
  trio_chain: '666555',
  plane_solos: '888777K3',
  plane_pairs: 'JJJTTT6644',
  four_solos: '5555A9',
  four_pairs: '9999KK33',
  bomb: 'AAAA',
  rocket: 'RB',
};

/** Cards with `ranks`, in suits that take turns, so that no card comes twice. */
export function withSuits(ranks: string): Card[] {
  return [...ranks].map((rank, index) => (isJoker(rank) ? rank : rank + 'shcd'.charAt(index % 4)));
}
