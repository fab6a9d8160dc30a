/** A match's options, and their names. */

import { lookUp } from '../i18n/look-up';
import type { Game, Options, OptionWords } from './game';

export function optionValueWords(
  game: Game,
  option: string,
  value: unknown,
): OptionWords['values'][string] {
  const values = lookUp(game.options(), option)?.values ?? {};
  return lookUp(values, String(value)) ?? { name: String(value), note: '' };
}

export function optionsOf(match: { options: unknown }): Options {
  return (match.options ?? {}) as Options;
}

/** The names of the values chosen for a match's options. */
export function optionNames(game: Game, options: Options): string[] {
  if (game.summarise) return game.summarise(options);
  return Object.entries(options).map(
    ([option, value]) => optionValueWords(game, option, value).name,
  );
}
