import type { Side } from '../../match/game';
import type { Element } from './model';

export const SIDES = [
  { colour: '#1d62d1', shape: 'round' },
  { colour: '#d22f27', shape: 'square' },
] as const satisfies Omit<Side, 'name'>[];

/** The frames of cards that are not in play: wood, bronze, silver, gold and amethyst. */
export const TIER_COLOURS = ['#7d6b52', '#b5672b', '#7f93ab', '#dba015', '#9a45d8'];

/** Signs on a grid from -10 to 10. */
export const ELEMENT_ICONS: Record<Element, { colour: string; sign: string }> = {
  wood: { colour: '#27843a', sign: 'M0-8L5-1H3L7 4H1.5V8H-1.5V4H-7L-3-1H-5Z' },
  fire: { colour: '#d93a16', sign: 'M1-8Q2-3 5-1Q8 7 0 8Q-8 7-5-2L-3 1Q-3-5 1-8Z' },
  earth: { colour: '#8d5a24', sign: 'M-8 5L-2-6 1 0 4-3 8 5Z' },
  metal: { colour: '#5f6b7c', sign: 'M-8-2L-4-1Q-4-6 0-6T4-1L8-2 5 5H-5Z' },
  water: { colour: '#1673c9', sign: 'M0-8Q6 0 5.5 3A5.5 5 0 0 1-5.5 3Q-6 0 0-8Z' },
};

export const STAR = 'M0-5L1.6-1.9 5-1.4 2.5 1 3.1 4.5 0 2.9-3.1 4.5-2.5 1-5-1.4-1.6-1.9Z';
