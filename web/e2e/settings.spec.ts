import { expect, test } from './support/fixtures';
import type { Player } from './support/player';

declare global {
  interface Window {
    pitches: number[];
  }
}

/** Notes down every pitch that the page hands to the browser's real audio engine. */
async function recordNotes({ page }: Player): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    window.pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 20) window.pitches.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  return () => page.evaluate(() => window.pitches.splice(0));
}

test('music, effects and mute are separate, and remembered', async ({ player }) => {
  const heard = await recordNotes(player);
  // Otherwise each visit would go on from the lesson after the last.
  await player.page.addInitScript(() => localStorage.removeItem('ambush.progress'));
  const flipInLesson = async (): Promise<number[]> => {
    await player.page.goto('/games/forest-ambush/tutorial');
    await player.touch(player.point('c2'));
    await expect(player.prompt).toContainText('A lion!');
    return heard();
  };
  const [RUSTLE, PARADE_BASS] = [1500, 196];

  await player.page.goto('/options');
  const openings = new Set<string>();
  for (const tune of ['Firefly Waltz', 'Morning Walk', 'Acorn Parade']) {
    await player.press(tune, 'Music');
    await heard();
    await player.press('Music');
    openings.add(String((await heard()).slice(0, 3)));
  }
  expect([...openings]).toEqual(['880,2640,175', '659,2637,131', '392,784,196']);
  expect(await flipInLesson()).toEqual(expect.arrayContaining([RUSTLE, PARADE_BASS]));

  await player.press('Mute');
  expect(await flipInLesson()).toEqual([]);
  await player.press('Mute');

  await player.page.goto('/options');
  await player.press('Music');
  const effectsOnly = await flipInLesson();
  expect([effectsOnly.includes(RUSTLE), effectsOnly.includes(PARADE_BASS)]).toEqual([true, false]);

  await player.page.goto('/options');
  await player.press('Music', 'Sound effects');
  const musicOnly = await flipInLesson();
  expect([musicOnly.includes(RUSTLE), musicOnly.includes(PARADE_BASS)]).toEqual([false, true]);
});

test('language and theme follow the browser until they are switched', async ({ newPlayer }) => {
  const player = await newPlayer({ locale: 'zh-TW', colorScheme: 'dark' });
  const root = player.page.locator('html');
  await player.page.goto('/');
  await expect(root).toHaveAttribute('lang', 'zh-Hans');
  await expect(root).toHaveCSS('color-scheme', 'dark');

  await player.press('EN', 'Play as guest');
  await expect(player.page.getByRole('link', { name: /^[ -~]+ Guest$/ })).toBeVisible();
  await player.press('Options', 'Day');
  await player.page.reload();
  await expect(player.heading('Options')).toBeVisible();
  await expect(root).toHaveAttribute('lang', 'en');
  await expect(root).toHaveCSS('color-scheme', 'light');
});

test('the game is playable where the browser refuses storage', async ({ player }) => {
  await player.page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await player.start('phone');
  await player.play('flip:a1');
  await expect(player.point('a1')).toHaveAccessibleName(/red|black/);
});
