/** Splits a hand into few plays, as a player would arrange it. Cards are named by rank alone. */

import { RANKS, ranksOf } from './cards';
import { ACE, SHORTEST_CHAIN } from './shapes';

/** A single card is harder to get rid of than other plays are. */
const SINGLE_COST = 1.5;

export interface Split {
  /** Chains, and then the cards of each rank that no chain has, from low to high. */
  groups: string[];
  /** The groups, with the trios carrying their kickers. Chains come first, and then the lowest. */
  plays: string[];
  /** Bombs and the rocket, which are in neither list. */
  bombs: string[];
}

/** `hand` has its ranks in ascending order. */
export function splitHand(hand: string): Split {
  const bombs: string[] = hand.match(/(.)\1{3}|BR/g) ?? [];
  const rest = bombs.reduce((left, bomb) => left.replace(bomb, ''), hand);
  const counts = RANKS.map((rank) => rest.split(rank).length - 1);
  const splits = groupings(counts, 0).map((groups) => ({
    groups,
    plays: withKickers(groups),
    bombs,
  }));
  return splits.reduce((best, split) => (costOf(split) < costOf(best) ? split : best));
}

function costOf({ plays }: Split): number {
  return plays.reduce((sum, play) => sum + (play.length === 1 ? SINGLE_COST : 1), 0);
}

/** Every way to take chains that start at rank `from` or above, each with the groups it leaves. */
function groupings(counts: readonly number[], from: number): string[][] {
  if (from > ACE) return [RANKS.map((rank, at) => rank.repeat(counts[at] ?? 0)).filter(Boolean)];
  const found = groupings(counts, from + 1);
  for (const width of [3, 2, 1]) {
    const left = [...counts];
    let chain = '';
    for (let at = from; at <= ACE && (left[at] ?? 0) >= width; at += 1) {
      left[at] = (left[at] ?? 0) - width;
      chain += RANKS[at]?.repeat(width);
      if (at - from + 1 < (SHORTEST_CHAIN[width] ?? Infinity)) continue;
      found.push(...groupings(left, from).map((groups) => [chain, ...groups]));
    }
  }
  return found;
}

/** Gives each trio or plane the lowest singles, or else the lowest pairs. */
function withKickers(groups: readonly string[]): string[] {
  const carried = new Set<string>();
  const plays = groups.map((group) => {
    const trios = group.match(/(.)\1\1/g)?.length ?? 0;
    const others = groups.filter((other) => other !== group && !carried.has(other));
    // A 2 or a joker wins a trick of its own, unless it is all that would be left.
    const spare = others.length > trios ? others.filter((other) => !/[2BR]/.test(other)) : others;
    const [singles = [], pairs = []] = [1, 2].map((size) =>
      spare.filter((other) => other.length === size).slice(0, trios),
    );
    const kickers = [singles, pairs].find(({ length }) => length === trios) ?? [];
    for (const kicker of kickers) carried.add(kicker);
    return ranksOf([...group, ...kickers.join('')]);
  });
  return plays.filter((_, index) => !carried.has(groups[index] ?? ''));
}
