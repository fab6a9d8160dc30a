import { expect, test } from 'vitest';
import { ranksPlayed } from './model';
import { latestTurn } from './trick';

/** What each seat shows after `actions`, which go round from seat 0. */
function shownAfter(actions: string): (string | undefined)[] {
  const history = actions.split(' ').map((action, index) => ({
    seat: index % 3,
    action,
    cards: ranksPlayed(action)?.split(''),
  }));
  return [0, 1, 2].map((seat) => latestTurn(history, seat)?.action);
}

test('bids stay until the first play', () => {
  expect(shownAfter('pass bid:1 bid:2 pass')).toEqual(['pass', 'bid:1', 'bid:2']);
  expect(shownAfter('bid:1 pass pass')).toEqual(['bid:1', 'pass', 'pass']);
  expect(shownAfter('bid:1 pass pass play:3')).toEqual(['play:3', undefined, undefined]);
});

test('each seat shows its latest turn in the trick', () => {
  expect(shownAfter('bid:1 pass pass play:3 pass play:5 play:9')).toEqual([
    'play:9',
    'pass',
    'play:5',
  ]);
});

test('two passes clear the winning play, and the next lead clears the passes', () => {
  const won = 'bid:1 pass pass play:3 play:4 pass pass';
  expect(shownAfter(won)).toEqual(['pass', undefined, 'pass']);
  expect(shownAfter(`${won} play:66`)).toEqual([undefined, 'play:66', undefined]);
});
