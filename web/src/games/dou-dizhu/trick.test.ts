import { expect, test } from 'vitest';
import { ranksPlayed, type Turn } from './model';
import { latestTurn, standingPlays } from './trick';

/** The `actions` go round from seat 0. */
function historyOf(actions: string): Turn[] {
  return actions.split(' ').map((action, index) => ({
    seat: index % 3,
    action,
    cards: ranksPlayed(action)?.split(''),
  }));
}

function shownAfter(actions: string): (string | undefined)[] {
  return [0, 1, 2].map((seat) => latestTurn(historyOf(actions), seat)?.action);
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

test('the first word on doubling clears the bidding', () => {
  expect(shownAfter('call rob rob')).toEqual(['call', 'rob', 'rob']);
  expect(shownAfter('call pass pass double')).toEqual(['double', undefined, undefined]);
});

test('the pile holds the trick’s latest plays, until two passes clear it', () => {
  const pileAfter = (plays: string): string[] =>
    standingPlays(historyOf(`bid:1 pass pass ${plays}`)).map(({ action }) => action);
  expect(pileAfter('play:3 play:4 pass')).toEqual(['play:3', 'play:4']);
  expect(pileAfter('play:3 play:4 pass pass')).toEqual([]);
  expect(pileAfter('play:3 play:4 pass pass play:66')).toEqual(['play:66']);
});
