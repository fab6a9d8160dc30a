/** The code in what someone typed or pasted: the code itself, a link, or a message with a link. */
export function codeIn(typed: string): string {
  const text = typed.normalize('NFKC');
  const linked = /\/(?:join\/|friend\/|club\/|card#)([a-z0-9]+)/i.exec(text)?.[1];
  return (linked ?? text).replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
}
