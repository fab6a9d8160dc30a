/** In half-width characters: what leaves room for the rest of a sentence in the prompt. */
const WIDEST = 20;

/** A nickname short enough to be spoken of. Emoji and accents are never cut in two. */
export function shortenNickname(name: string): string {
  let kept = '';
  let width = 0;
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    width += (segment.codePointAt(0) ?? 0) < 0x1100 ? 1 : 2;
    if (width > WIDEST) return `${kept}…`;
    kept += segment;
  }
  return name;
}
