// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { settings } from '../device/settings.svelte';
import { askRules } from '../engine/module.testing';
import { progress } from '../progress/progress.svelte';
import { characterOf } from './characters';
import { characterName, ladderOf, levelAbove, nextLevel } from './rungs';

const GAMES = askRules('games', {}).filter(({ ladder }) => ladder.length > 0);

test.each(['en', 'zh'] as const)(
  'every rung of the rules has its own name and words in %s',
  (language) => {
    settings.language = language;
    expect(GAMES).toHaveLength(4);
    for (const { id, ladder } of GAMES) {
      expect(ladderOf(id)).toEqual(ladder.map(({ level }) => level));
      const texts = ladderOf(id).flatMap((level) => [
        characterName(id, level),
        ...Object.values(characterOf(id, level) ?? {}),
      ]);
      expect(new Set(texts.filter(Boolean)).size).toBe(ladder.length * 6);
    }
  },
);

test('every rung has a portrait of its own', () => {
  const portraits = import.meta.glob('./portraits/*/*', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const wanted = GAMES.flatMap(({ id }) =>
    ladderOf(id).map((level) => `./portraits/${id}/${level}.svg`),
  );
  expect(Object.keys(portraits).sort()).toEqual(wanted.sort());
  expect(new Set(Object.values(portraits)).size).toBe(wanted.length);
});

test('the next rung is above the highest one beaten, even if some were skipped', () => {
  expect(nextLevel('dou-dizhu')).toBe('rung1');
  progress.earn('dou-dizhu', 'rung', 'rung4', 1);
  progress.earn('dou-dizhu', 'rung', 'rung1', 3);
  expect([nextLevel('dou-dizhu'), nextLevel('gomoku')]).toEqual(['rung5', 'rung1']);
  progress.earn('dou-dizhu', 'rung', 'rung7', 1);
  expect([nextLevel('dou-dizhu'), levelAbove('dou-dizhu', 'rung7')]).toEqual(['rung7', undefined]);
});
