import Bowser from 'bowser';
import type { en } from './words.en';

/** What a person would call the device behind a user agent, such as "Safari on iPhone". */
export function deviceName(userAgent: string | null, words: typeof en.devices): string {
  if (!userAgent) return words.unknown;
  const { browser, os, platform } = Bowser.parse(userAgent);
  const system = (platform.vendor === 'Apple' && platform.model) || os.name;
  if (browser.name && system) return words.named(browser.name, system);
  return browser.name || system || words.unknown;
}
