// Renders the installed app's PNG icons from public/icon.svg. Run it after changing that file.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from './chromium.js';

const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${readFileSync('public/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
