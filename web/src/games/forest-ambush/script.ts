/** The lessons and tables that `game-core` generates, so that the client needs no rules. */

import type { Rank, Script } from './model';
import generated from './tutorial.json';

const script = generated as Script;

export const LESSONS = script.steps;
export const POINTS = script.points;

export function clash(attacker: Rank, victim: Rank): 'eats' | 'both' | 'cannot' {
  const attack = script.attacks.find((row) => row.attacker === attacker && row.victim === victim);
  if (!attack) return 'cannot';
  return attack.both_go ? 'both' : 'eats';
}
