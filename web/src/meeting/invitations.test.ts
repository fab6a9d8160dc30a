// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest';
import { answerNextFetch, useFakeServer } from '../api/fake-server.testing';
import { router } from '../app/router.svelte';
import { takeSeat } from './invitations';

useFakeServer();

beforeEach(() => {
  router.replace('/join/K7QF2MXA');
  answerNextFetch({ id: 'm1' });
});

test('taking a seat leads to the table', async () => {
  await takeSeat({ code: 'K7QF2MXA' });
  expect(router.path).toBe('/match/m1');
});

test('a player who left before the answer came stays where they went', async () => {
  const joining = takeSeat({ code: 'K7QF2MXA' });
  router.go('/options');
  await joining;
  expect(router.path).toBe('/options');
});
