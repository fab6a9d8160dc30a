import { expect, test } from 'vitest';

const CHINESE_WORDS = import.meta.glob<object>(['./**/*.zh.ts', './i18n/zh.ts'], { eager: true });

/** A word that is a function takes either lists or texts. */
function withBlanks(word: (...parts: unknown[]) => unknown): string {
  try {
    return String(word([], [], [], []));
  } catch {
    return String(word('', '', '', ''));
  }
}

function textsIn(words: unknown): string[] {
  if (typeof words === 'function') return [withBlanks(words as () => unknown)];
  return typeof words === 'string' ? [words] : Object.values(words as object).flatMap(textsIn);
}

test('no English is left in the Chinese words', () => {
  const english = textsIn(CHINESE_WORDS)
    .join('\n')
    .match(/[a-z]{2,}/gi);
  expect(new Set(english)).toEqual(
    new Set(['EN', 'English', 'name', 'example', 'com', 'SHA', 'CSV', 'KB', 'SGF', 'PSQ', 'Swap']),
  );
});
