import type { Locator } from '@playwright/test';
import { ApiPlayer } from './support/api-player';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';

const NARROW = { width: 320, height: 568 };
const LOW = { width: 568, height: 320 };
const SCREENS = [NARROW, { width: 360, height: 640 }, LOW, { width: 740, height: 360 }];

async function expectInSight(player: Player, part: Locator): Promise<void> {
  await player.finishAnimations();
  await expect(part).toBeInViewport({ ratio: 0.99 });
}

test('Dou Dizhu’s prompt, offer and score sheet fit', async ({ server, player }) => {
  const { page } = player;
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const friend = await ApiPlayer.register(server, 'W'.repeat(30));
  const id = await me.meet(friend, { game: 'dou-dizhu', seats: ['me', 'open', 'bot:easy'] });
  await page.goto(`/match/${id}`);
  await new DouDizhuPlayer(player).cards.first().waitFor();
  await friend.command(id, 'offer_pause');
  await player.control('Yes').waitFor();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectInSight(player, page.locator('.prompt'));
    await expectInSight(player, player.control('More'));
    const overflow = await player.prompt.evaluate(
      (text) => text.scrollHeight - (text.parentElement?.clientHeight ?? 0),
    );
    expect(overflow, `the offer at ${screen.width} px`).toBeLessThanOrEqual(0);
  }

  await page.setViewportSize(NARROW);
  await page.goto(`/match/${await me.playBots('dou-dizhu', 3, 1)}`);
  for (const screen of [NARROW, LOW]) {
    await page.setViewportSize(screen);
    for (const name of ['Replay', 'Review', 'Play again', 'Home'])
      await expectInSight(player, player.control(name));
    const replay = await player.control('Replay').boundingBox();
    const ready = await player.control('Play again').boundingBox();
    if (!replay || !ready) throw new Error('The buttons are not on the screen.');
    expect(replay.y + replay.height <= ready.y || replay.x + replay.width <= ready.x).toBe(true);
  }
});

test('the card games’ replay captions are on the screen', async ({ server, player }) => {
  const me = ApiPlayer.as(server, await player.becomeGuest());
  for (const [game, seats] of [
    ['dou-dizhu', 3],
    ['fantasy-kill', 2],
  ] as const) {
    await player.page.goto(`/replay/${await me.playBots(game, seats, 3)}?at=5`);
    for (const screen of SCREENS) {
      await player.page.setViewportSize(screen);
      await expectInSight(player, player.page.locator('.caption'));
      const spill = await player.page
        .locator('.frame > *')
        .first()
        .evaluate((board) => board.scrollHeight - board.clientHeight);
      expect(spill, `${game} at ${screen.width} px`).toBeLessThan(5);
    }
  }
});
