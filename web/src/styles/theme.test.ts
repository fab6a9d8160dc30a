/** Axe passes over text that lies on a gradient or under a control, so the palette is checked here. */

import { expect, test } from 'vitest';
import theme from './theme.css?raw';

/** WCAG's least contrast for ordinary text. */
const READABLE = 4.5;

const PAIRS = {
  ink: ['paper', 'inset', 'chosen', 'sky-top', 'sky-bottom'],
  'soft-ink': ['paper', 'inset', 'chosen'],
  'accent-ink': ['paper', 'inset', 'sky-top'],
  'danger-ink': ['danger-paper'],
  'amber-ink': ['amber'],
  white: ['green', 'red'],
};

function coloursIn(css: string): Record<string, string> {
  const found = [...css.matchAll(/--([\w-]+): #(\w{6});/g)].map((match) => match.slice(1));
  return { white: 'ffffff', ...Object.fromEntries(found) };
}

function luminance(hex = ''): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = parseInt(hex.slice(channel * 2, channel * 2 + 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

test.each([
  ['light', coloursIn(theme.slice(0, theme.indexOf('[data-theme')))],
  ['dark', coloursIn(theme)],
])('every ink is readable on its papers in the %s theme', (_, colours) => {
  for (const [ink, papers] of Object.entries(PAIRS)) {
    for (const paper of papers) {
      const ratio = (luminance(colours[ink]) + 0.05) / (luminance(colours[paper]) + 0.05);
      expect(Math.max(ratio, 1 / ratio), `${ink} on ${paper}`).toBeGreaterThan(READABLE);
    }
  }
});
