import type { Side } from '../../match/game';
import landlordHat from './art/landlord.svg';
import peasantHat from './art/peasant.svg';

/** Everyone is a bidder until there is a landlord. */
export type Role = 'bidder' | 'landlord' | 'peasant';

export const LOOKS: Record<Role, Omit<Side, 'name'>> = {
  bidder: { colour: '#b9a27a', shape: 'round' },
  landlord: { colour: '#b8301a', shape: 'square', hat: landlordHat },
  peasant: { colour: '#26753a', shape: 'round', hat: peasantHat },
};

export function roleOf(seat: number, landlord: number | null): Role {
  return landlord === null ? 'bidder' : landlord === seat ? 'landlord' : 'peasant';
}
