import { expect, test } from 'vitest';
import { seatsFor } from './modes';

const level = 'hard';

test('bots take the seats that are not left open for friends', () => {
  expect(seatsFor({ mode: 'friend', friends: 1, level }, 3, 0)).toEqual(['me', 'open', 'bot:hard']);
  expect(seatsFor({ mode: 'friend', friends: 2, level }, 3, 0)).toEqual(['me', 'open', 'open']);
  expect(seatsFor({ mode: 'bot', friends: 2, level }, 3, 0)).toEqual([
    'me',
    'bot:hard',
    'bot:hard',
  ]);
});

test('the player sits on the chosen side', () => {
  expect(seatsFor({ mode: 'friend', friends: 1, level }, 2, 1)).toEqual(['open', 'me']);
  expect(seatsFor({ mode: 'phone', friends: 1, level }, 2, 0)).toEqual(['me', 'me']);
});
