import { defineConfig } from '@playwright/test';
import { WAIT_TIMEOUT_MS } from './e2e/support/until';
import { launchOptions } from './scripts/chromium.js';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export default defineConfig({
  testDir: 'e2e',
  // For two cores. A test spends part of its time waiting for animations and clocks.
  workers: 3,
  fullyParallel: true,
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
    // Filling its cache costs as much as a whole short test. Tests that need it ask for it.
    serviceWorkers: 'block',
    // Animations are drawn in software. The tests of the tables and of taps ask for them.
    reducedMotion: 'reduce',
  },
  projects: [
    // First, or its long walk through every screen would run on alone at the end.
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } }, grep: /@desktop/ },
    {
      name: 'phone',
      use: phone,
      grepInvert: /@desktop|@screenshots|@speed|@mysql-only|@other-browsers|@upgrade/,
    },
    { name: 'mysql', use: phone, grep: /@database|@mysql-only/ },
    { name: 'other-browsers', grep: /@other-browsers/, timeout: 300_000 },
    { name: 'upgrade', use: phone, grep: /@upgrade/, retries: 0 },
    { name: 'screenshots', use: { ...phone, deviceScaleFactor: 2 }, grep: /@screenshots/ },
    { name: 'speed', use: phone, grep: /@speed/, fullyParallel: false },
  ],
});
