import type { Course, Lesson } from '../../match/course';
import { LESSONS } from './tutorial-data';
import { words } from './words';

const lessons = LESSONS.map(({ id, view, legal, refusals, action, after }): Lesson => ({
  id,
  options: {},
  position: { view, legal, turn: 0, last: null, result: null },
  answers: { [action]: after ? [{ ...after, legal: [], turn: 1, result: null }] : [] },
  refusals,
  isGuided: true,
}));

export const course: Course = { seats: 2, lessons, words: () => words.tutorial };
