/** The timings in `docs/offline.md`. It prints them, and needs Linux and a quiet machine. */

import type { Browser } from '@playwright/test';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { whoseTurn } from './support/forest-ambush';
import { GAME_IDS, sitDown, TAKE_TURN } from './support/turns';

test.use({ serviceWorkers: 'allow', reducedMotion: 'no-preference' });

const BOT_MOVES = 20;
const [RUN_MS, STOP_MS] = [2, 6];

/** Only in the page: the gaps between the frames that it drew. */
declare const frameGaps: number[];

function recordFrames(): void {
  const gaps: number[] = [];
  let last = performance.now();
  const frame = (): void => {
    gaps.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  Object.assign(globalThis, { frameGaps: gaps });
}

/**
 * Lets the browser's pages run for a quarter of the time, until the result is called. It gives
 * the slowdown that it achieved. Stopping the process slows its workers too.
 */
async function slowDown(browser: Browser): Promise<() => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const spent = { SIGCONT: 0, SIGSTOP: 0 };
  const hold = async (signal: keyof typeof spent, milliseconds: number): Promise<void> => {
    const began = performance.now();
    for (const page of pages) process.kill(page, signal);
    await new Promise((wake) => setTimeout(wake, milliseconds));
    spent[signal] += performance.now() - began;
  };
  let isSlowed = true;
  const slowing = (async () => {
    while (isSlowed) {
      // Timers run late, so the stop makes up for any run that was too long.
      await hold('SIGSTOP', Math.max(STOP_MS, spent.SIGCONT * 3 - spent.SIGSTOP));
      await hold('SIGCONT', RUN_MS);
    }
  })();
  return async () => {
    isSlowed = false;
    await slowing;
    return 1 + spent.SIGSTOP / spent.SIGCONT;
  };
}

function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
}

for (const game of GAME_IDS) {
  test(
    `${game}'s hard bot on a slow phone`,
    { tag: '@speed' },
    async ({ server, player, browser }) => {
      const { page } = player;
      const device = await Device.of(player, server);
      await page.addInitScript(recordFrames);
      await device.install();
      await player.press('Options', 'Download');
      await expect(player.control('Download')).toBeHidden();
      await device.disconnect();

      const [answers, frames, slowdowns]: [number[], number[], number[]] = [[], [], []];
      while (answers.length < BOT_MOVES) {
        await page.goto(`/games/${game}/new?with=bot&level=hard`);
        await player.control('Start').waitFor();
        const stop = await slowDown(browser);
        await player.press('Start');
        await sitDown(player, game);
        await page.evaluate(() => frameGaps.splice(0));
        for (let turn = 0; turn < BOT_MOVES && (await whoseTurn(player)); turn += 1) {
          await TAKE_TURN[game](player);
        }
        frames.push(...(await page.evaluate(() => frameGaps)));
        slowdowns.push(await stop());
        const entries = (await device.matches()).find(({ id }) => id === player.match.id)?.log
          .entries;
        entries?.forEach(({ by, at }, index) => {
          if (by === 'bot') answers.push(at - (entries[index - 1]?.at ?? at));
        });
      }
      console.log(
        `| ${game} | slowed ${Math.min(...slowdowns).toFixed(1)} times | ${answers.length} moves |`,
        `median ${percentile(answers, 0.5)} ms | longest ${percentile(answers, 1)} ms |`,
        `frames: median ${percentile(frames, 0.5)} ms, 99% within ${percentile(frames, 0.99)} ms |`,
      );
    },
  );
}
