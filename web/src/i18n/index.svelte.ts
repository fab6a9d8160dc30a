import { settings } from '../device/settings.svelte';
import { preferredLanguage, type Language } from '../device/setting-values';
import { en } from './en';
import { zh } from './zh';

export function language(): Language {
  return settings.language === 'auto' ? preferredLanguage(navigator.languages) : settings.language;
}

export function languageTag(): string {
  return language() === 'zh' ? 'zh-Hans' : 'en';
}

/** An object that always reads as the current language's words, so that screens follow a switch. */
export function translated<Words extends object>(words: Record<Language, Words>): Words {
  return new Proxy(words.en, { get: (_, key) => words[language()][key as keyof Words] });
}

export const t = translated({ en, zh });
