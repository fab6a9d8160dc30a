// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import { settings } from '../device/settings.svelte';

/** What the device is saying, followed by what waits behind it. */
const queue: string[] = [];
const voices = [{ lang: 'en-GB', localService: true }];

vi.stubGlobal('SpeechSynthesisUtterance', function (this: object, text: string) {
  Object.assign(this, { text });
});
vi.stubGlobal('speechSynthesis', {
  getVoices: () => voices,
  get speaking() {
    return queue.length > 0;
  },
  speak: ({ text }: SpeechSynthesisUtterance) => queue.push(text),
  cancel: () => queue.splice(0),
});
const { callOut, readAloud } = await import('./speech.svelte');

beforeEach(() => {
  queue.splice(0);
  Object.assign(settings, { language: 'en', effects: true, muted: false });
});

test('a call replaces the one before it, which can then no longer stop it', () => {
  const stopFirst = callOut('Three', 1);
  const stopSecond = callOut('Bomb!', 1);
  stopFirst?.();
  expect(queue).toEqual(['Bomb!']);
  stopSecond?.();
  expect(queue).toEqual([]);
});

test.each([{ muted: true }, { effects: false }, { language: 'zh' }])(
  'nothing is called with %o, and an English voice',
  (change) => {
    Object.assign(settings, change);
    callOut('Three', 1);
    expect(queue).toEqual([]);
  },
);

test('a call does not interrupt a lesson that is being read', () => {
  const stopReading = readAloud('Play your 3.');
  callOut('Three', 1);
  expect(queue).toEqual(['Play your 3.']);
  stopReading();
  callOut('Four', 1);
  expect(queue).toEqual(['Four']);
});
