import type { Language } from '../device/setting-values';

export type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** Hong Kong's and Macau's voices speak Cantonese. Android writes `zh_CN`, and some systems `cmn`. */
const TAGS: Record<Language, RegExp> = {
  en: /^en([-_]|$)/i,
  zh: /^(zh|cmn)(?!.*[-_](hk|mo|yue))([-_]|$)/i,
};

/** Only a voice on the device will do. Any other sends the text away, and fails offline. */
export function localVoice<V extends Voice>(voices: V[], language: Language): V | undefined {
  const fitting = voices.filter(
    ({ localService, lang }) => localService && TAGS[language].test(lang),
  );
  return fitting.find((voice) => voice.default) ?? fitting[0];
}
