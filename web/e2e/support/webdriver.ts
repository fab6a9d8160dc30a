/** Starts a real Firefox or WebKit, which Playwright cannot drive unless it has built them. */

import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { freePort } from './free-port';
import { WAIT_TIMEOUT_MS } from './until';

export type BrowserName = keyof typeof BROWSERS;

const BROWSERS = {
  Firefox: {
    command: ['geckodriver'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: process.env.AMBUSH_FIREFOX,
        args: ['-headless'],
        prefs: { 'ui.prefersReducedMotion': 1, 'intl.accept_languages': 'en-GB' },
      },
    },
  },
  WebKit: {
    command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver'],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

/** As near to a phone as both windows go. */
const WINDOW = { width: 500, height: 860 };

/** Runs `work` in the browser, and then ends every process that was started for it. */
export async function withBrowser(
  name: BrowserName,
  work: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const { command, capabilities } = BROWSERS[name];
  const [program = '', ...options] = command;
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'ambush-browser-'));
  // It leads a group of its own, so that one signal also reaches the browser and its display.
  const child = spawn(program, [...options, '--host=127.0.0.1', `--port=${port}`], {
    env: environmentIn(folder),
    detached: true,
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');

  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({
      intervals: [50],
      timeout: WAIT_TIMEOUT_MS,
    });
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const driver = await builder.withCapabilities(capabilities).build();
    try {
      await driver.manage().window().setRect(WINDOW);
      await work(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Keeps the browser out of the developer's home, and has WebKit speak English and reduce motion. */
function environmentIn(folder: string): NodeJS.ProcessEnv {
  const settings = join(folder, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  return { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8' };
}
