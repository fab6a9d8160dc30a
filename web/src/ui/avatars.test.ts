import { expect, test } from 'vitest';
import { avatarOf, AVATARS } from './avatars';

test('a player has the animal that they chose', () => {
  expect(AVATARS.map((name) => avatarOf('a', name))).toEqual(AVATARS);
});

test('without a choice that this client knows, the id decides', () => {
  expect([avatarOf('a'), avatarOf('a', null), avatarOf('a', 'dragon')]).toEqual([
    'rabbit',
    'rabbit',
    'rabbit',
  ]);
  expect(new Set([...'abcdefgh'].map((id) => avatarOf(id))).size).toBe(AVATARS.length);
});
