// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { router } from './router.svelte';

const MOVES = ['go', 'replace', 'back'] as const;

function startAt(address: string): void {
  history.replaceState(null, '', address);
  router.sync();
}

test.each(MOVES)('a late %s works on the same screen, whatever its query', (move) => {
  startAt('/games/gomoku/new');
  const fromHere = router.fromHere();
  router.setParameters({ level: 'hard' });
  fromHere[move]('/match/m1');
  expect(router.path).toBe('/match/m1');
});

test.each(MOVES)('a late %s does nothing on another screen', (move) => {
  startAt('/games/gomoku/new');
  const fromHere = router.fromHere();
  startAt('/options');
  fromHere[move]('/match/m1');
  expect(router.path).toBe('/options');
});
