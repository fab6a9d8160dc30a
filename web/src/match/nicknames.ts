/** In half-width characters: what leaves room for the rest of a sentence in the prompt. */
const WIDEST = 20;

/** A flag, or a character with all that is joined to it. Firefox 115 has no `Intl.Segmenter`. */
const CHARACTER = /\p{RI}{2}|.(?:\p{Grapheme_Extend}|\p{Mark}|\p{Emoji_Modifier}|\u200d.?)*/gsu;

/** A nickname short enough to be spoken of. Emoji and accents are never cut in two. */
export function shortenNickname(name: string): string {
  let kept = '';
  let width = 0;
  for (const character of name.match(CHARACTER) ?? []) {
    width += (character.codePointAt(0) ?? 0) < 0x1100 ? 1 : 2;
    if (width > WIDEST) return `${kept}…`;
    kept += character;
  }
  return name;
}
