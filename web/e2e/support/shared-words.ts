/** The words that any screen may show, with those that the app loads only for a table. */

import { en as sharedEn } from '../../src/i18n/en';
import { en as tableEn } from '../../src/i18n/table-words.en';
import { zh as tableZh } from '../../src/i18n/table-words.zh';
import { zh as sharedZh } from '../../src/i18n/zh';

export type Words = typeof en;

export const en = { ...sharedEn, table: tableEn };
export const zh: Words = { ...sharedZh, table: tableZh };
