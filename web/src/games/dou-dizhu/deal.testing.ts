/** Has the real rules play a deal. */

import type { Frame } from '../../engine/calls';
import { askRules } from '../../engine/module.testing';
import type { Options } from '../../match/game';
import type { View } from './model';

/** It deals seat 0 both jokers, some 2s and the first bid. */
const SEED = '99'.padStart(64, '0');

export function dealAfter(options: Options, moves: string[]): Frame & { view: View } {
  const start = { game: 'dou-dizhu', options, seed: SEED, seats: [{}, {}, {}], entries: [] };
  return askRules('study', { start, moves }).position as Frame & { view: View };
}
