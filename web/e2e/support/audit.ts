/** What every screen must pass: no sideways scroll, and no axe violation. */

import { expect, type Page } from '@playwright/test';
import type AxeCore from 'axe-core';
import { readFileSync } from 'node:fs';

/** Only in the page. */
declare const axe: typeof AxeCore;

const AXE_SCRIPT = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectNoSidewaysScroll(page: Page, screen: string): Promise<void> {
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow), `sideways scroll on ${screen}`).toBe(0);
}

export async function expectNoAxeViolation(page: Page, screen: string): Promise<void> {
  // Loading axe takes longer than running it. Its Playwright package loads it twice for each run.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE_SCRIPT);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
  expect(found, `axe on ${screen}`).toEqual([]);
}
