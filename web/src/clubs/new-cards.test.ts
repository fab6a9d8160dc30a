// @vitest-environment happy-dom
import { afterEach, expect, test } from 'vitest';
import { useFakeServer } from '../api/fake-server.testing';
import { sampleSession } from '../api/samples.testing';
import { session } from '../api/session.svelte';
import type { SignInCard } from '../api/types';
import { newCards } from './new-cards.svelte';

useFakeServer();

const card = (user_id: string, sign_in_code: string): SignInCard => ({
  user_id,
  sign_in_code,
  name: 'Ann',
  nickname: 'Fox',
});
const codes = (): string[] => newCards.of('oak').map(({ sign_in_code }) => sign_in_code);
const warnsOfLeaving = (): boolean =>
  !dispatchEvent(new Event('beforeunload', { cancelable: true }));

afterEach(() => newCards.wipe('oak'));

test('a new card takes the place of the last, and must be printed again', () => {
  newCards.add('oak', [card('ann', 'OLD'), card('bo', 'KEPT')]);
  newCards.notePrinted('oak');
  expect(warnsOfLeaving()).toBe(false);
  newCards.add('oak', [card('ann', 'NEW')]);
  expect(codes()).toEqual(['KEPT', 'NEW']);
  expect(warnsOfLeaving()).toBe(true);
  newCards.wipe('oak');
  expect(sessionStorage.getItem('ambush.new-cards')).toBeNull();
});

test('the next user of the tab is not shown the cards', () => {
  newCards.add('oak', [card('ann', 'SECRET')]);
  session.begin(sampleSession('moss'));
  expect(codes()).toEqual([]);
  session.begin(sampleSession('fern'));
  expect(codes()).toEqual(['SECRET']);
});
