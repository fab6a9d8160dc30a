/** Every setting with the values it may take; the first is the default. */
export const SETTING_VALUES = {
  language: ['auto', 'zh', 'en'],
  theme: ['auto', 'light', 'dark'],
  moveEffect: ['hop', 'slide', 'whirl'],
  tune: ['morning', 'parade', 'fireflies'],
  music: [true, false],
  effects: [true, false],
  muted: [false, true],
} as const;

export type Settings = {
  -readonly [Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number];
};
export type Language = Exclude<Settings['language'], 'auto'>;

/** Settings from whatever was stored, by this version of the client or another. */
export function readSettings(saved: unknown): Settings {
  const entries = Object.entries(SETTING_VALUES).map(
    ([name, values]: [string, readonly unknown[]]) => {
      const value = (saved as Record<string, unknown> | null)?.[name];
      return [name, values.includes(value) ? value : values[0]];
    },
  );
  return Object.fromEntries(entries) as Settings;
}

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'zh' || code === 'en') ?? 'en';
}
