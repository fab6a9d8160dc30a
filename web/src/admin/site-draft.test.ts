import { expect, test } from 'vitest';
import { changesIn, draftOf } from './site-draft';

const SAVED = {
  name: 'Oak School',
  legal_line: '',
  privacy_notice: '',
  banner: '',
  registration: 'open',
  invitation_code: '',
  guests: true,
  anyone_makes_clubs: true,
  games: ['gomoku', 'dou-dizhu'],
  blocked_words: ['turnip'],
};

test('only what was edited is sent', () => {
  const draft = { ...draftOf(SAVED), games: ['dou-dizhu', 'gomoku'] };
  expect(changesIn(draft, SAVED)).toEqual({});
  expect(changesIn({ ...draft, name: '', guests: false }, SAVED)).toEqual({
    name: '',
    guests: false,
  });
});

test('words may be pasted in lines or with commas of either width', () => {
  const draft = { ...draftOf(SAVED), blocked_words: ' turnip\r\n\r\nold boot, 萝卜，白菜、turnip' };
  expect(changesIn(draft, SAVED)).toEqual({
    blocked_words: ['turnip', 'old boot', '萝卜', '白菜'],
  });
});
