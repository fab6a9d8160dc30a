/** A match's options, and the named sets of them. */

import type { Options } from '../../match/game';
import { ELEMENTS, type Element } from './model';

export interface Rules {
  trade: 'none' | 'one' | 'direct' | 'all';
  chain: 'all' | 'special' | 'off';
  elements: 'off' | 'match' | 'cycle';
  same: boolean;
  same_wall: boolean;
  plus: boolean;
  walls: boolean;
  open: boolean;
  random: boolean;
  sudden_death: boolean;
}

const DEFAULT_RULES: Rules = {
  trade: 'none',
  chain: 'all',
  elements: 'off',
  same: false,
  same_wall: false,
  plus: false,
  walls: false,
  open: true,
  random: false,
  sudden_death: false,
};

export const PRESETS = {
  classic: DEFAULT_RULES,
  collector: { ...DEFAULT_RULES, trade: 'one' },
  tricks: { ...DEFAULT_RULES, same: true, plus: true, chain: 'special' },
  elements: { ...DEFAULT_RULES, elements: 'cycle' },
  fortress: { ...DEFAULT_RULES, walls: true, same: true, same_wall: true },
  stakes: { ...DEFAULT_RULES, open: false, sudden_death: true, trade: 'direct' },
} satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESETS;

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

export function rulesOf(options: unknown): Rules {
  return { ...DEFAULT_RULES, ...(options as Options) };
}

export function presetOf(rules: Rules): Preset | undefined {
  return (Object.keys(PRESETS) as Preset[]).find((preset) =>
    RULE_NAMES.every((name) => PRESETS[preset][name] === rules[name]),
  );
}

/** The rules that a player must be told of: those that are unusual, and chains wherever they run. */
export function notableRules(rules: Rules): (keyof Rules)[] {
  return RULE_NAMES.filter((name) => name === 'chain' || rules[name] !== DEFAULT_RULES[name]);
}

/** Whether the other rules keep this switch off. */
export function isDisallowed(name: keyof Rules, rules: Rules): boolean {
  if (name === 'same_wall') return !rules.same;
  return (name === 'walls' && rules.sudden_death) || (name === 'sudden_death' && rules.walls);
}

/** The same rules, less any that the server would refuse together. */
export function withoutConflicts(rules: Rules): Rules {
  const { same, same_wall, walls, sudden_death } = rules;
  return { ...rules, same_wall: same && same_wall, sudden_death: sudden_death && !walls };
}

/** What a cell's element would add to a card's edges, for a preview. The server has the last word. */
export function bonusOn(cell: Element, card: Element | null, { elements }: Rules): number {
  if (card === cell) return 1;
  if (!card || elements !== 'cycle') return -1;
  const steps = (ELEMENTS.indexOf(card) - ELEMENTS.indexOf(cell) + 5) % ELEMENTS.length;
  // An element feeds the next in the circle, and overcomes the one after that.
  return steps === 1 ? 2 : steps === 2 ? -2 : -1;
}
