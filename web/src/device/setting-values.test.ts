import { expect, test } from 'vitest';
import { preferredLanguage, readSettings } from './setting-values';

test('stored settings keep their good values and lose the rest', () => {
  expect(readSettings({ theme: 'dark', tune: 'retired', music: 'yes', muted: true, x: 1 })).toEqual(
    {
      language: 'auto',
      theme: 'dark',
      moveEffect: 'hop',
      tune: 'morning',
      music: true,
      effects: true,
      muted: true,
    },
  );
  expect(readSettings('rubbish')).toEqual(readSettings(null));
});

test.each([
  [['zh-Hant-HK', 'en'], 'zh'],
  [['fr', 'ZH-cn', 'en'], 'zh'],
  [['en-US', 'zh'], 'en'],
  [['zha'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
