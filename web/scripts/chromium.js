import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first is Chromium without its windows, in which the tests take little over half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** A name for this machine that browsers do not trust, as a home network's address would be. */
export const HOME_NETWORK_HOST = 'family.test';

/** @returns {import('@playwright/test').LaunchOptions} */
export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.AMBUSH_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error('Chromium is not on PATH. Install it, or set AMBUSH_CHROMIUM to its path.');
  }
  return {
    executablePath,
    args: ['--disable-gpu', `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`],
  };
}
