// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { SAMPLE_BOT, sampleSeat } from '../api/samples.testing';
import { otherPeople } from './players';

test('only other people can be reported, each once', () => {
  const open = sampleSeat('', { user_id: null });
  const deleted = sampleSeat('gone', { deleted: true });
  const [fern, moss] = [sampleSeat('fern'), sampleSeat('moss')];
  expect(otherPeople([fern, moss, moss, SAMPLE_BOT, open, deleted], 'fern')).toEqual([moss]);
});
