import type { Replay } from '../src/api/types';
import type { View as DouDizhuView } from '../src/games/dou-dizhu/model';
import type { View as FantasyKillView } from '../src/games/fantasy-kill/model';
import { en as fantasyKill } from '../src/games/fantasy-kill/words.en';
import type { View as ForestView } from '../src/games/forest-ambush/model';
import { en as fairDeal } from '../src/table/fair-deal-words.en';
import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { expectBoardToShow } from './support/forest-ambush';
import { GAME_IDS } from './support/turns';

const SCREENS = [
  { width: 640, height: 360 },
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];
const REVEAL = 'Show what was hidden';

test('anyone with the link steps through a match, reveals it and verifies it', async ({
  player,
  server,
}) => {
  const { page } = player;
  const id = await (await ApiPlayer.register(server, 'Bramble')).playBots('forest-ambush', 2, 3);
  const { frames, seed, seed_hash } = await server.call<Replay>(`/matches/${id}/replay`);
  const expectFrame = async (at: number): Promise<void> => {
    await expectBoardToShow(player, frames.at(at) as ForestView);
    await expect(page).toHaveURL(`/replay/${id}?at=${at < 0 ? frames.length + at : at}`);
  };

  await page.goto(`/replay/${id}?at=3`);
  await expectFrame(3);
  await expect(player.control('Review')).toBeHidden();
  await player.press('Previous move');
  await expectFrame(2);
  await page.keyboard.press('ArrowLeft');
  await expectFrame(1);
  await page.getByRole('slider').fill(String(frames.length - 3));
  await expectFrame(-3);
  await player.press('Play through');
  await expect(player.prompt).toHaveText('Bramble gave up. Computer wins!');
  await expectFrame(-1);

  await player.press('First move', REVEAL);
  const peeking = page.getByRole('button', { name: /bush, (red|black)/ });
  await expect(peeking).toHaveCount(20);
  await player.press('Next move');
  await expect(peeking).toHaveCount(19);

  await player.press('Share this game');
  await expect(player.field('Link to this move')).toHaveValue(/\?at=1&reveal=true$/);
  await expect(player.dialog).toContainText(seed);
  await expect(player.dialog.getByText('ambush verify')).toBeHidden();
  await player.touch(player.dialog.getByText(fairDeal.title));
  const download = page.waitForEvent('download');
  await player.press('Download the game’s file');
  expect(server.verify(await (await download).path())).toContain(seed_hash);
});

test('hands are revealed on request, and follow a step back', async ({ player, server }) => {
  const { page } = player;
  const opponent = await ApiPlayer.register(server, 'Bramble');
  const revealed = async <View>(id: string, at: number): Promise<View> =>
    (await server.call<Replay>(`/matches/${id}/replay?reveal=true`)).frames[at] as View;

  const table = await opponent.playBots('fantasy-kill', 2, 3, { open: false });
  await page.goto(`/replay/${table}?at=4`);
  const hidden = page.getByRole('img', { name: fantasyKill.table.hidden });
  await expect(hidden).toHaveCount(6);
  await player.press('Previous move');
  await expect(hidden).toHaveCount(7);
  await player.press(REVEAL);
  await expect(hidden).toHaveCount(0);
  const { scores } = await revealed<FantasyKillView>(table, 3);
  await expect(page.locator('[data-score]')).toHaveText(scores.toReversed().map(String));

  const deal = await opponent.playBots('dou-dizhu', 3, 3);
  await page.goto(`/replay/${deal}?at=5`);
  await expect(page.getByRole('slider')).toHaveValue('5');
  await expect(page.locator('.held')).toHaveCount(0);
  await player.press(REVEAL, 'Previous move');
  const { counts } = await revealed<DouDizhuView>(deal, 4);
  for (const seat of [1, 2]) {
    await expect(page.locator(`[data-play-area="${seat}"] .held span`)).toHaveCount(
      counts[seat] ?? NaN,
    );
  }
  await player.audit('a revealed deal');
});

test('a review keeps every seat on the screen, however far it is scrolled', async ({
  player,
  server,
}) => {
  const { page } = player;
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const seats = page.locator('section[aria-current]');
  for (const game of GAME_IDS) {
    const seatCount = game === 'dou-dizhu' ? 3 : 2;
    await page.goto(`/replay/${await me.playBots(game, seatCount, 1)}?review=true`);
    await page.getByRole('region', { name: 'Every move' }).waitFor({ timeout: 90_000 });
    await expect(seats).toHaveCount(seatCount);
    await expect(page.getByRole('img', { name: /^The winning chances/ })).toBeInViewport();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      for (const top of [0, 10_000]) {
        await page.evaluate((top) => scrollTo(0, top), top);
        for (const seat of await seats.all()) {
          await expect(seat, `${game} at ${screen.width} px`).toBeInViewport({ ratio: 0.99 });
        }
      }
    }
  }
});
