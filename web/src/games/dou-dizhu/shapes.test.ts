// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { turnPrompt } from './descriptions';
import type { View } from './model';
import { isPlay } from './shapes';

const PLAYS =
  '3 22 333 5555 BR 3339 333R 33399 34567 TJQKA 334455 333444 3334449J 33344499 33344499JJ 55559J 555599 555599JJ 333444555999';
const OTHERS =
  '34 3456 JQKA2 3344 33345 333BR 333555 AAA222 3334449 333444BR 5555BR 55559 33334444 333444555666789 3334449JJJ';

test.each(PLAYS.split(' '))('%s is a play', (ranks) => expect(isPlay(ranks)).toBe(true));
test.each(OTHERS.split(' '))('%s is no play', (ranks) => expect(isPlay(ranks)).toBe(false));

test('cards that are no play are not said to be too low', () => {
  const view = {
    hand: ['3s', '4s', 'As'],
    counts: [3, 3, 3],
    landlord: 0,
    history: [{ seat: 2, action: 'play:K', kind: 'solo' }],
    to_beat: 0,
  } as View;
  const legal = ['pass', 'play:A'];
  expect(turnPrompt(view, legal, '3s')).toBe('These cards do not beat it.');
  expect(turnPrompt(view, legal, '3s 4s')).toBe('These cards are not a play yet.');
});
