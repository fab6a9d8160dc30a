import { expect, test } from 'vitest';
import { codeIn } from './typed-code';

test.each([
  'K7QF2MXA',
  ' k7qf 2mxa\n',
  'K7QF-2MXA',
  'Ｋ７ＱＦ　２ｍｘａ',
  'http://192.168.1.5:8080/join/K7QF2MXA?from=chat',
  'https://example.com/friend/k7qf2mxa',
  '快来玩：https://example.com/join/k7qf2mxa。',
])('the code in %j', (typed) => {
  expect(codeIn(typed)).toBe('K7QF2MXA');
});
