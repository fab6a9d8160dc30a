/** Not a check: it saves every screen as a picture, for a person to look at. */

import type { BrowserContextOptions } from '@playwright/test';
import { populateSite, tourConsole } from './support/admin-console';
import { test } from './support/fixtures';
import { SCREENSHOTS } from './support/screenshots';
import { tour } from './support/tour';

test.use({ serviceWorkers: 'allow' });

/** A file for `ambush import`, to give the console's charts a history. */
const SITE = process.env.AMBUSH_SITE;

const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false };

const LOOKS: Record<string, BrowserContextOptions> = {
  'en-light': { locale: 'en-GB', colorScheme: 'light' },
  'en-dark': { locale: 'en-GB', colorScheme: 'dark' },
  'zh-light': { locale: 'zh-CN', colorScheme: 'light' },
  'zh-dark': { locale: 'zh-CN', colorScheme: 'dark' },
  desktop: DESKTOP,
  landscape: { viewport: { width: 640, height: 360 } },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test(`pictures in ${name}`, { tag: '@screenshots' }, async ({ newPlayer }) => {
    await tour(await newPlayer(look), await newPlayer(look), async (screen, { page }) => {
      const path = `${SCREENSHOTS}/${name}/${screen}.png`;
      await page.screenshot({
        path,
        animations: 'disabled',
        fullPage: /^(gomoku-|dou-dizhu-|fantasy-kill-)?help$/.test(screen),
      });
    });
  });
}

const CONSOLE_LOOKS = { ...LOOKS, 'desktop-zh-dark': { ...DESKTOP, ...LOOKS['zh-dark'] } };

for (const [name, look] of Object.entries(CONSOLE_LOOKS)) {
  test(`the console in ${name}`, { tag: '@screenshots' }, async ({ server, newPlayer }) => {
    const admin = await newPlayer(look);
    if (SITE) await server.import(SITE);
    await populateSite(server);
    await tourConsole(admin, async (screen) => {
      const path = `${SCREENSHOTS}/${name}/${screen}.png`;
      await admin.page.screenshot({
        path,
        animations: 'disabled',
        fullPage: screen !== 'admin-ban',
      });
    });
  });
}
