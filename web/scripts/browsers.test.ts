import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from './browsers.js';
import { find } from './compatibility/support.js';

const START_CHECK = readFileSync('public/start-check.js', 'utf8');

const { ios_saf, safari, chrome, firefox } = Object.fromEntries(
  OLDEST_BROWSERS.map(({ name, version }) => [name, version]),
);

test('the start check turns away just the browsers that are older than the list', () => {
  expect(find('javascript.builtins.Object.hasOwn')?.__compat?.support).toMatchObject({
    safari_ios: { version_added: ios_saf },
    safari: { version_added: safari },
    chrome: { version_added: chrome },
  });
  expect(START_CHECK).toContain(`OLDEST_FIREFOX = ${firefox};`);
});

test('its message names the list’s versions', () => {
  const names = [`iOS ${ios_saf}`, `Safari ${safari}`, `Chrome ${chrome}`, `Firefox ${firefox}`];
  expect(START_CHECK).toContain(names.join(', '));
  expect(START_CHECK).toContain(names.join('、'));
});
