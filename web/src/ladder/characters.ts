import { translated } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import { en, type Character } from './characters.en';
import { zh } from './characters.zh';
import { rungOf } from './rungs';

const CHARACTERS = translated({ en, zh });

export function characterOf(game: string, level: string | null | undefined): Character | undefined {
  return lookUp(CHARACTERS, game)?.[(rungOf(level) ?? 0) - 1];
}
