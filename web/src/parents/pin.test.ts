// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { answerNextFetch, fakeFetch, useFakeServer } from '../api/fake-server.testing';
import { checkPin, readNewPin } from './pin';

useFakeServer();

test('a PIN may be typed in full-width digits, or with spaces', () => {
  expect(readNewPin('０１２３', ' 01 23')).toBe('0123');
});

test.each([
  ['123', '123', 'pin'],
  ['123456789', '123456789', 'pin'],
  ['12a4', '12a4', 'pin'],
  ['1234', '1243', 'pin_again'],
])('%s and %s are refused at the field %s', (typed, again, field) => {
  const refusal = { code: 'invalid', field };
  expect(() => readNewPin(typed, again)).toThrow(expect.objectContaining({ refusal }));
});

test('checking a PIN keeps the settings as they are', async () => {
  const settings = { daily_minutes: 20, time_zone: 'Asia/Shanghai' };
  answerNextFetch({ enabled: true, ...settings });
  answerNextFetch({ enabled: true, ...settings });
  await checkPin('１２３４');
  expect(await fakeFetch.mock.lastCall?.[0].json()).toEqual({ pin: '1234', ...settings });
});

test('checking a PIN never turns child mode back on', async () => {
  answerNextFetch({ enabled: false });
  await checkPin('1234');
  expect(fakeFetch.mock.calls.map(([{ method }]) => method)).toEqual(['GET']);
});
