import { expect, test } from 'vitest';
import { en } from '../i18n/en';
import { zh } from '../i18n/zh';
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

test.each([
  [1, 'Try again in 1 second.', '请过 1 秒再试。'],
  [61, 'Try again in 2 minutes.', '请过 2 分钟再试。'],
  [1200, 'Try again in 20 minutes.', '请过 20 分钟再试。'],
  [86_000, 'Try again in 24 hours.', '请过 24 小时再试。'],
])('a wait of %i s is said in its true length', (retry_after, english, chinese) => {
  const refusal = { code: 'rate_limited', reason: 'pin_attempts', retry_after };
  expect(refusalText(en, refusal)).toBe(`Too many wrong PINs. ${english}`);
  expect(refusalText(zh, refusal)).toBe(`家长密码输错太多次了。${chinese}`);
});

test('cards that the other player has staked are not blamed on this one’s deck', () => {
  const refusal = { code: 'cards_staked', reason: 'other_player' };
  expect(refusalText(en, refusal)).toMatch(/^The other player’s cards/);
});
