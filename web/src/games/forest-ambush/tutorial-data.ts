/** The lessons and tables that `game-core` generates, so that the client needs no rules. */

import type { Rank, TutorialData } from './model';
import generated from './tutorial.json';

const tutorial = generated as unknown as TutorialData;

export const LESSONS = tutorial.steps;
export const POINTS = tutorial.points;

export function attackOutcome(attacker: Rank, victim: Rank): 'eats' | 'both' | 'cannot' {
  const attack = tutorial.attacks.find((row) => row.attacker === attacker && row.victim === victim);
  if (!attack) return 'cannot';
  return attack.both_go ? 'both' : 'eats';
}
