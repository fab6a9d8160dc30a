/** How large a hand's cards can be in the room that the mat gives it. */

export interface Size {
  width: number;
  height: number;
}

export const CARD_GAP = 4;
/** Where only the width is short, a card stands taller, up to so many times its width. */
const TALLEST = 1.25;
/** On a large screen, wider ones would dwarf the grid's. */
const WIDEST = 124;

/** Of two ways that are as good, it takes the more even rows. `captionHeight` is kept free under each card. */
export function cardSize(count: number, room: Size, captionHeight = 0): Size & { columns: number } {
  const share = (length: number, parts: number): number =>
    Math.floor((length - CARD_GAP * (parts - 1)) / parts);
  let best = { width: 0, height: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns += 1) {
    const height = share(room.height, Math.ceil(count / columns)) - captionHeight;
    const width = Math.min(share(room.width, columns), height, WIDEST);
    if (width > best.width) best = { width, height: Math.min(height, width * TALLEST), columns };
  }
  return best;
}
