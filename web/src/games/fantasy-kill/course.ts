import { translated } from '../../i18n/index.svelte';
import type { Course, Lesson } from '../../match/course';
import { en } from './lesson-words.en';
import { zh } from './lesson-words.zh';
import lessons from './lessons.json';

const words = translated({ en, zh });

/** `lessons.test.ts` has the script, and writes `lessons.json` from it. */
export const course: Course = {
  seats: 2,
  lessons: lessons as unknown as Lesson[],
  words: () => words,
};
