/** A game's lessons, as the rules have played them out beforehand. */

import type { Frame } from '../engine/calls';
import type { Options } from './game';

/** One idea, and one move by the player, who has seat 0. */
export interface Lesson {
  /** Progress is stored by it, so it never changes. */
  id: string;
  options: Options;
  position: Frame;
  /** What follows each right move: the move itself, then any replies. Nothing, if it is refused. */
  answers: Record<string, Frame[]>;
  /** The rules' reason for each illegal move that the lesson explains. */
  refusals: Partial<Record<string, string>>;
  /** Whether the board points the move out at once, and not only after a miss. */
  isGuided: boolean;
}

export interface CourseWords {
  /** After a wrong move, when the board points the right one out. */
  follow: string;
  done: string;
  /** `button` says what to press, for a move that the board cannot point out. */
  lessons: Record<string, { task: string; done: string; button?: string }>;
}

export interface Course {
  seats: number;
  lessons: Lesson[];
  words(): CourseWords;
  /** An action as `legal` writes it, where the board sends it in more detail. */
  plainAction?(action: string): string;
}
