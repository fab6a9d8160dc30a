import { expect, test } from 'vitest';
import { ELEMENTS } from './model';
import { withoutConflicts, bonusOn, presetOf, PRESETS, rulesOf } from './rules';

test('options are known by their preset', () => {
  expect(presetOf(rulesOf({ trade: 'one' }))).toBe('collector');
  expect(presetOf(rulesOf({ trade: 'one', plus: true }))).toBeUndefined();
});

test('rules that cannot go together are dropped, and no preset has any', () => {
  expect(withoutConflicts(rulesOf({ same_wall: true, walls: true, sudden_death: true }))).toEqual(
    rulesOf({ walls: true }),
  );
  for (const rules of Object.values(PRESETS)) expect(withoutConflicts(rules)).toEqual(rules);
});

test.each([
  ['cycle', [2, -2, -1, -1, 1, -1]],
  ['match', [-1, -1, -1, -1, 1, -1]],
])('a water cell under %s', (elements, bonuses) => {
  expect([...ELEMENTS, null].map((card) => bonusOn('water', card, rulesOf({ elements })))).toEqual(
    bonuses,
  );
});
