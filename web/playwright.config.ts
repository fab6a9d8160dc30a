import { defineConfig } from '@playwright/test';
import { WAIT_TIMEOUT_MS } from './e2e/support/until';
import { launchOptions } from './scripts/chromium.js';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export default defineConfig({
  testDir: 'e2e',
  // A test waits for animations and clocks about as long as it works.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: WAIT_TIMEOUT_MS },
  forbidOnly: true,
  // A test that passes only at the second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    locale: 'en-GB',
    actionTimeout: WAIT_TIMEOUT_MS,
    screenshot: 'only-on-failure',
  },
  projects: [
    {
      name: 'phone',
      use: phone,
      grepInvert: /@desktop|@screenshots|@speed|@mysql-only|@other-browsers/,
    },
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } }, grep: /@desktop/ },
    { name: 'mysql', use: phone, grep: /@database|@mysql-only/ },
    {
      name: 'other-browsers',
      grep: /@other-browsers/,
      fullyParallel: true,
      timeout: 300_000,
    },
    { name: 'screenshots', use: { ...phone, deviceScaleFactor: 2 }, grep: /@screenshots/ },
    { name: 'speed', use: phone, grep: /@speed/ },
  ],
});
