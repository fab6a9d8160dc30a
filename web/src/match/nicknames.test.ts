import { expect, test } from 'vitest';
import { shortenNickname } from './nicknames';

test.each([
  ['Gentle Squirrel 65', 'Gentle Squirrel 65'],
  ['a'.repeat(30), `${'a'.repeat(20)}…`],
  ['森'.repeat(10), '森'.repeat(10)],
  ['森'.repeat(30), `${'森'.repeat(10)}…`],
  [`${'森'.repeat(9)}👩‍👧👩‍👧`, `${'森'.repeat(9)}👩‍👧…`],
  [`${'森'.repeat(9)}🇨🇳🇬🇧`, `${'森'.repeat(9)}🇨🇳…`],
  [`${'森'.repeat(9)}👍🏽👍🏽`, `${'森'.repeat(9)}👍🏽…`],
  ['e\u0301'.repeat(30), `${'e\u0301'.repeat(20)}…`],
])('%s is spoken of as %s', (name, short) => {
  expect(shortenNickname(name)).toBe(short);
});
