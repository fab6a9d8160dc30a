/** The working of a finished deal's score. The scores themselves come from the result. */

import type { View } from './model';
import { words } from './words';

export interface Term {
  label: string;
  value: number;
}

/** The factors of the stake. */
export function stakeTerms({ history, bid, bombs, spring }: View): Term[] {
  const { sheet } = words;
  const countOf = (wanted: string): number =>
    history.filter(({ action }) => action === wanted).length;
  const robs = countOf('rob');
  const called = [
    { label: sheet.base, value: 1 },
    { label: sheet.robs(robs), value: 2 ** robs },
  ];
  return [
    ...(countOf('call') > 0 ? called : [{ label: sheet.bid, value: bid }]),
    { label: sheet.bombs(bombs), value: 2 ** bombs },
    spring ? { label: sheet.spring, value: 2 } : { label: sheet.noSpring, value: 1 },
  ];
}

export function stakeOf({ multiplier, spring }: View): number {
  return spring ? 2 * multiplier : multiplier;
}

/** Each peasant and the landlord settle the stake, times the factor of each. */
export function shareWorking(view: View, seat: number): string {
  const [stake, landlord] = [stakeOf(view), view.landlord ?? 0];
  const factorOf = (player: number): number => (view.doubled?.[player] ? 2 : 1);
  if (seat !== landlord) return words.sheet.peasantShare(stake, factorOf(seat), factorOf(landlord));
  const peasants = [...view.counts.keys()].filter((player) => player !== landlord);
  return words.sheet.landlordShare(
    peasants.map((peasant) => stake * factorOf(peasant) * factorOf(landlord)),
  );
}
