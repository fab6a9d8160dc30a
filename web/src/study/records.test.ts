// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { ApiError } from '../api/error';
import { settings } from '../device/settings.svelte';
import { decodeFile, recordAddress, recordInQuery, recordProblem } from './records';

test.each([
  ['UTF-8 with a mark', [0xef, 0xbb, 0xbf, 0xe9, 0xbb, 0x91, 0x68, 0x38]],
  ['UTF-16 from Windows', [0xff, 0xfe, 0xd1, 0x9e, 0x68, 0, 0x38, 0]],
  ['UTF-16 the other way round', [0xfe, 0xff, 0x9e, 0xd1, 0, 0x68, 0, 0x38]],
  ['GBK', [0xba, 0xda, 0x68, 0x38]],
])('a file in %s is read', (_, bytes) => {
  expect(decodeFile(new Uint8Array(bytes))).toBe('黑h8');
});

test('a record comes back from its address, whatever the names', () => {
  const record = { options: { rule: 'renju' }, moves: ['h8', 'i10'], players: ['狐 & #1+', null] };
  expect(recordInQuery(new URL(recordAddress(record), 'http://localhost').search)).toEqual(record);
});

test('a problem names its move and its cause, in either language', () => {
  const refusal = { code: 'invalid', field: 'text', reason: 'occupied', move: 3 };
  settings.language = 'en';
  expect(recordProblem(new ApiError(refusal))).toBe('Move 3: This point already has a stone.');
  settings.language = 'zh';
  expect(recordProblem(new ApiError(refusal))).toBe('第 3 步：这个点已经有棋子了。');
});
