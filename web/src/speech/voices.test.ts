import { expect, test } from 'vitest';
import { localVoice, type Voice } from './voices';

const voice = (lang: string, localService = true, isDefault = false): Voice => ({
  lang,
  localService,
  default: isDefault,
});

test('a voice that needs the network is never used', () => {
  expect(localVoice([voice('en-US', false, true), voice('zh-CN')], 'en')).toBeUndefined();
});

test.each(['zh-CN', 'zh_CN_#Hans', 'zh-TW', 'cmn', 'zh'])('%s reads Chinese', (tag) => {
  const voices = [voice('en-GB'), voice('zh-HK'), voice('zh-Hant-HK'), voice(tag)];
  expect(localVoice(voices, 'zh')?.lang).toBe(tag);
});

test('the device’s own choice comes first', () => {
  expect(localVoice([voice('en-AU'), voice('en-GB', true, true)], 'en')?.lang).toBe('en-GB');
});
