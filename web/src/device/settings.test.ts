// @vitest-environment happy-dom
import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { settings } from './settings.svelte';

const KEY = 'ambush.settings';

function changeInAnotherTab(changes: object): void {
  flushSync();
  localStorage.setItem(KEY, JSON.stringify({ ...settings, ...changes }));
}

test('a change here keeps one that another tab made unheard', () => {
  changeInAnotherTab({ theme: 'dark' });
  settings.muted = true;
  flushSync();
  expect(JSON.parse(localStorage.getItem(KEY) ?? '')).toMatchObject({ theme: 'dark', muted: true });
});

test('another tab’s change shows here', () => {
  changeInAnotherTab({ language: 'zh' });
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  expect(settings.language).toBe('zh');
});
