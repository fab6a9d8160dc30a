import { translated } from './index.svelte';
import { en } from './table-words.en';
import { zh } from './table-words.zh';

/** The words of a game in progress. They are no part of `t`, since the first screen needs none. */
export const tableWords = translated({ en, zh });
