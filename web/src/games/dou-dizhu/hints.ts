import { splitHand } from './split';

/**
 * The legal `plays` of `hand`, in the order that Hint offers them. A play that ends the hand comes
 * first, then on a lead those of a sensible split, and then those that break none of its groups.
 */
export function hintOrder(hand: string, plays: readonly string[], isLead: boolean): string[] {
  const split = splitHand(hand);
  const isTidy = (play: string): boolean =>
    split.groups.reduce((left, group) => withoutGroup(left, group), play) === '';
  const preferred = [hand, ...(isLead ? [...split.plays, ...split.bombs] : [])];
  const first = preferred.filter((play) => plays.includes(play));
  return [...new Set([...first, ...plays.filter(isTidy), ...plays])];
}

/** `play` less `group`, if it has the whole of it. */
function withoutGroup(play: string, group: string): string {
  const left = [...group].reduce((cards, rank) => cards.replace(rank, ''), play);
  return left.length === play.length - group.length ? left : play;
}
