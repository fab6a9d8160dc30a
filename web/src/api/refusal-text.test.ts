import { expect, test } from 'vitest';
import { en } from '../i18n/en';
import { refusalText } from './refusal-text';

test.each([
  [
    { code: 'invalid', field: 'password', reason: 'too_short' },
    en.errors.fields.password.too_short,
  ],
  [{ code: 'invalid', field: 'email', reason: 'bad_format' }, en.errors.fields.email.other],
  [{ code: 'invalid', field: 'seats', reason: 'too_long' }, en.errors.codes.invalid],
  [{ code: 'illegal_action', reason: 'not_host' }, en.errors.reasons.not_host],
  [{ code: 'illegal_action', reason: 'from_the_future' }, en.errors.codes.illegal_action],
  [{ code: 'constructor', field: 'toString' }, en.errors.codes.internal],
])('%j gets the most exact words there are', (refusal, words) => {
  expect(refusalText(en, refusal)).toBe(words);
});

test('cards that the other player has staked are not blamed on this one’s deck', () => {
  const refusal = { code: 'cards_staked', reason: 'other_player' };
  expect(refusalText(en, refusal)).toMatch(/^The other player’s cards/);
});
