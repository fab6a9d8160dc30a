/** Has the real rules play a lesson's script out, through the WebAssembly module. */

import type { Frame } from '../engine/calls';
import { askRules } from '../engine/module.testing';
import type { Lesson } from './course';
import type { Options } from './game';

/** A position with no secrets, in which `seat` is to act. */
export interface OpenPosition {
  game: string;
  options: Options;
  seat: number;
  view: unknown;
}

/** The seat's frame, or else the one after `action`. */
export function playOpen({ game, ...position }: OpenPosition, action?: string): Frame {
  const goal = { kind: 'win' } as const;
  const puzzle = { ...position, id: '', grade: 1, goal, solution: [action ?? 'any'] };
  const step = askRules('puzzle', { game, puzzle, moves: action ? [action] : [] });
  return step.frames[0] ?? step.position;
}

/** The text of a `lessons.json`, with a line for each lesson. */
export function lessonFile(lessons: Lesson[]): string {
  return `[\n${lessons.map((lesson) => JSON.stringify(lesson)).join(',\n')}\n]\n`;
}
