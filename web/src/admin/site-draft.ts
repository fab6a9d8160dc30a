/** The site's settings as the console's form holds them, and the way back to the server's. */

import type { SiteSettings } from './common/types';

type Editable = Omit<SiteSettings, 'password_reset'>;

/** The blocked words are one text, as they were typed or pasted. */
export type SiteDraft = Omit<Editable, 'blocked_words'> & { blocked_words: string };

export function draftOf(settings: Editable): SiteDraft {
  const { games, blocked_words } = settings;
  return { ...settings, games: [...games], blocked_words: blocked_words.join('\n') };
}

/** Only what was edited, so that another administrator's change to the rest is not undone. */
export function changesIn(draft: SiteDraft, saved: Editable): Partial<Editable> {
  const edited = { ...draft, games: [...draft.games].sort(), blocked_words: wordsIn(draft) };
  const before: Record<string, unknown> = { ...saved, games: [...saved.games].sort() };
  return Object.fromEntries(
    Object.entries(edited).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );
}

function wordsIn({ blocked_words }: SiteDraft): string[] {
  const words = blocked_words.split(/[\n,，、;；]/).map((word) => word.trim());
  return [...new Set(words.filter(Boolean))];
}
