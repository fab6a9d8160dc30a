import type { Goal } from '../engine/calls';
import { words } from './words';

export interface GoalText {
  title: string;
  /** What is left to do after the solver's first `played` moves. */
  task: string;
  /** What a wrong move has led to. */
  failure: string;
}

export function describeGoal(goal: Goal, played: number): GoalText {
  const { win, winGame, defend, gain } = words.goals;
  if (goal.kind === 'defend') return defend;
  if (goal.moves === undefined) return winGame;
  const left = goal.moves - played;
  return goal.kind === 'win'
    ? { title: win.title(goal.moves), task: win.task(left), failure: win.failure }
    : {
        title: gain.title(goal.points),
        task: gain.task(goal.points, goal.moves),
        failure: gain.failure,
      };
}
