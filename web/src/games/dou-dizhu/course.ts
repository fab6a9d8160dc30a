import { translated } from '../../i18n/index.svelte';
import type { Course, Lesson } from '../../match/course';
import { ranksOf } from './cards';
import { en } from './lesson-words.en';
import { zh } from './lesson-words.zh';
import lessons from './lessons.json';
import { ranksPlayed } from './model';

const words = translated({ en, zh });

/** `lessons.test.ts` has the script, and writes `lessons.json` from it. */
export const course: Course = {
  seats: 3,
  lessons: lessons as unknown as Lesson[],
  words: () => words,
  plainAction(action) {
    const cards = ranksPlayed(action)?.match(/[^shdc][shdc]?/g);
    return cards ? `play:${ranksOf(cards)}` : action;
  },
};
