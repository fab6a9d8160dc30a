// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { childMode } from '../api/child-mode.svelte';
import { answerNextFetch, useFakeServer } from '../api/fake-server.testing';
import { sampleSession } from '../api/samples.testing';
import { session } from '../api/session.svelte';
import { site } from '../api/site.svelte';
import { obstacleTo } from './route-access';
import { parseRoute } from './routes';

useFakeServer();

function obstacles(...paths: string[]): unknown[] {
  return [...new Set(paths.map((path) => obstacleTo(parseRoute(path))))];
}

function becomeChild(): void {
  session.updateUser({ ...sampleSession('fern').user, child_mode: true });
}

test('a child gets no screen that leads to strangers, or to another account', () => {
  const paths = ['/lobby', '/leaderboards', '/players/moss', '/games/gomoku/queue', '/sign-in'];
  expect(obstacles(...paths)).toEqual([null]);
  becomeChild();
  expect(obstacles(...paths)).toEqual(['child_mode']);
  expect(obstacles('/', '/games/gomoku/new', '/join/ABC', '/parents')).toEqual([null]);
});

test('when time is up, a game can be finished but not begun', () => {
  becomeChild();
  childMode.remember({ daily_minutes: 15, seconds_left: 0, resets_at: '2999-01-01T00:00:00Z' });
  expect(obstacles('/games/gomoku/new')).toEqual(['time_is_up']);
  expect(obstacles('/match/m1', '/games/gomoku/help')).toEqual([null]);
});

test('a game that the site has withdrawn cannot be begun', async () => {
  answerNextFetch({ games: ['gomoku'] });
  await site.refresh();
  expect(obstacles('/games/dou-dizhu/new', '/games/dou-dizhu/queue')).toEqual(['game_not_offered']);
  expect(obstacles('/games/gomoku/new')).toEqual([null]);
});

test('a ban leaves the emailed links and the privacy notice open', () => {
  session.noteBanned();
  expect(obstacles('/', '/match/m1')).toEqual(['banned']);
  expect(obstacles('/reset-pin', '/privacy')).toEqual([null]);
});

test('a pupil gets no screen that would ask for a PIN, and can always change with another', () => {
  session.updateUser({ ...sampleSession('fern').user, child_mode: true, pupil: true });
  expect(obstacles('/add-friend', '/friend/ABC', '/club/ABC', '/notifications')).toEqual(['pupil']);
  expect(obstacles('/friends', '/clubs/oak', '/tournaments/cup')).toEqual([null]);
  session.noteBanned();
  expect(obstacles('/card', '/hand-over')).toEqual([null]);
});
