/** Whether cards go together at all. It only chooses the prompt's words: `legal` decides. */

import { RANKS } from './cards';

export const ACE = RANKS.indexOf('A');
/** The fewest ranks in a chain of singles, of pairs and of trios. */
export const SHORTEST_CHAIN: Record<number, number> = { 1: 5, 2: 3, 3: 2 };

/** `ranks` names the cards as `legal` does. */
export function isPlay(ranks: string): boolean {
  const counts = RANKS.map((rank) => [...ranks].filter((held) => held === rank).length);
  const held = [...counts.keys()].filter((rank) => counts[rank]);
  const sizes = held.map((rank) => counts[rank] ?? 0);
  if (ranks.includes('B') && ranks.includes('R')) return ranks.length === 2;
  if (held.length <= 1) return held.length === 1;

  const [size = 0] = sizes;
  const isEven = sizes.every((other) => other === size);
  if (isEven && held.length >= (SHORTEST_CHAIN[size] ?? Infinity) && isRun(held)) return true;

  const pairs = sizes.filter((other) => other === 2).length;
  if (sizes.includes(4)) return ranks.length === 6 || (ranks.length === 8 && pairs === 2);
  const trios = held.filter((rank) => counts[rank] === 3);
  return runsIn(trios).some(
    (length) => ranks.length === 4 * length || (ranks.length === 5 * length && pairs === length),
  );
}

function isRun(ranks: number[]): boolean {
  return ranks.every((rank, step) => rank <= ACE && rank === (ranks[0] ?? 0) + step);
}

/** The lengths of the runs that `ranks` fall into. */
function runsIn(ranks: number[]): number[] {
  const lengths: number[] = [];
  for (const rank of ranks) {
    const continues = rank <= ACE && ranks.includes(rank - 1);
    lengths.push(continues ? (lengths.pop() ?? 0) + 1 : 1);
  }
  return lengths;
}
