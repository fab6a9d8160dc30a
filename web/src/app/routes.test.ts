import { expect, test } from 'vitest';
import { parseRoute, safeNext } from './routes';

test.each([
  ['/', { screen: 'home' }],
  ['/record/', { screen: 'record' }],
  ['/join', { screen: 'join' }],
  ['/join/k7qf%202mxa', { screen: 'invitation', code: 'k7qf 2mxa' }],
  ['/match/%E0%A4%A', { screen: 'match', id: '%E0%A4%A' }],
  ['/replay/abc', { screen: 'replay', id: 'abc' }],
  ['/players/abc/more', { screen: 'not-found' }],
  ['/games/gomoku/queue', { screen: 'queue', game: 'gomoku' }],
  ['/games/gomoku/help', { screen: 'help', game: 'gomoku' }],
  ['/games/fantasy-kill/album', { screen: 'game-page', game: 'fantasy-kill', name: 'album' }],
  ['/games/gomoku/puzzles/daily', { screen: 'puzzle', game: 'gomoku', id: 'daily' }],
  ['/games/gomoku/puzzles/daily/more', { screen: 'not-found' }],
  ['/friends', { screen: 'friends' }],
  ['/friends/abc', { screen: 'friend', id: 'abc' }],
  ['/friend/K7QF2MXA34', { screen: 'friend-code', code: 'K7QF2MXA34' }],
  ['/challenge/abc', { screen: 'challenge', id: 'abc' }],
  ['/study/abc', { screen: 'study-match', id: 'abc' }],
  ['/games/gomoku', { screen: 'not-found' }],
  ['/games/gomoku/help/more', { screen: 'not-found' }],
  ['/admin', { screen: 'admin', page: '' }],
  ['/admin/users/abc', { screen: 'admin', page: 'users', id: 'abc' }],
  ['/admin/users/abc/more', { screen: 'not-found' }],
  ['/match', { screen: 'not-found' }],
  ['/docs', { screen: 'not-found' }],
])('the address %s', (path, route) => {
  expect(parseRoute(path)).toEqual(route);
});

test('signing in leads on only to one of our screens', () => {
  expect(safeNext('/join/K7QF2MXA')).toBe('/join/K7QF2MXA');
  for (const next of [null, '', '//join/x', '/\\example.com', 'https://example.com', '/docs']) {
    expect(safeNext(next)).toBe('/');
  }
});
