import type { QueueStatus, Review } from '../src/api/types';
import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

/** A review yields to everything else on the machine, the browsers included. */
const REVIEW_MS = 90_000;

test(
  'a browser goes from the queue to the result, the review and the leaderboard',
  { tag: '@database' },
  async ({ player, server }) => {
    const { page } = player;
    const gomoku = new GomokuPlayer(player);
    const opponent = await ApiPlayer.register(server, 'Bramble');
    await player.enter('register', 'Fern');
    await player.open('gomoku', 'Find an opponent');
    await expect(player.heading('Looking for players…')).toBeVisible();
    await opponent.queue('gomoku');
    await player.untilMatch(({ rated }) => rated);
    const { id, you, seed_hash } = player.match;
    await expect(page.getByRole('region', { name: 'Bramble' })).toContainText('Rating 1500');
    await player.press('Options');
    await player.touch(page.getByText('Fair deal'));
    await expect(player.dialog).toContainText(`${seed_hash} Seed Secret until the game ends.`);
    await player.press('Close');

    // Fern wanders round the corners while Bramble makes five.
    const corners = ['a1', 'o1', 'a15', 'o15', 'a8'];
    for (const [turn, point] of ['f8', 'g8', 'h8', 'i8', 'j8'].entries()) {
      if (you === 0 || turn > 0) await gomoku.type(corners[turn] ?? '');
      await opponent.act(id, point);
    }
    const result = page.getByRole('region', { name: 'Good try!' });
    await expect(result).toContainText(/Rating 1[0-4]\d\d\? provisional −\d+/);
    await expect(player.control('Play again (unrated)')).toBeVisible();
    await expect(player.control('New opponent')).toHaveAttribute('href', '/games/gomoku/queue');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

    await player.press('Review');
    const worst = page.getByRole('group', { name: 'Moves to learn from' }).getByRole('button');
    await worst.first().waitFor({ timeout: REVIEW_MS });
    const { access_token } = await player.session();
    const review = await server.call<Review>(`/matches/${id}/review`, access_token);
    const graded = page.getByRole('region', { name: 'Every move' }).getByRole('button');
    await expect(graded).toHaveCount(you === 0 ? 5 : 4);
    await expect(worst).toHaveCount(review.worst.length);
    const lesson = review.moves.find(({ seq }) => seq === review.worst[0]);
    const seq = lesson?.seq ?? NaN;
    await player.touch(worst.filter({ hasText: `Move ${seq + 1} ` }));
    await expect(player.prompt).toContainText(`Try ${lesson?.best.toUpperCase()}, at the star.`);
    await expect(page.locator('.guide')).toBeInViewport();
    await expect(gomoku.stones).toHaveCount(seq);

    // The address has the position, and the review is stored.
    await expect(page).toHaveURL(`/replay/${id}?at=${seq}&review=true`);
    await page.reload();
    await expect(page.locator('.guide')).toBeInViewport();

    await player.press('Last move');
    await page.locator('.plot').tap({ position: { x: 2, y: 20 } });
    await expect(graded.first()).toHaveAttribute('aria-current', 'true');

    await page.goto('/');
    await player.press('Leaderboard');
    await expect(page.getByText(/Play about \d+ more rated games/)).toBeVisible();
    await expect(player.control('Bramble')).toBeHidden();
    await page.goto(`/players/${opponent.id}`);
    await expect(
      page.getByRole('img', { name: /From 1500 to 1[5-9]\d\d in 1 game/ }),
    ).toBeVisible();
    await player.touch(page.getByRole('link', { name: /With Fern.*Won/ }));
    await expect(player.prompt).toHaveText('The game begins.');
    await player.press('Block or report Bramble', 'Block');
    await expect(player.control('Unblock')).toBeVisible();
    await page.goto('/record');
    await expect(page.getByRole('region', { name: 'Gomoku' })).toContainText(
      /Rating\s+1[0-4]\d\d\?.*provisional/s,
    );
  },
);

test('the queue can be left, offers a bot, and is offered again after a no-show', async ({
  newPlayer,
  server,
}) => {
  // One guest's first turn runs out while the other waits for the bot, so the waits overlap.
  const [stoodUp, lonely] = [await newPlayer(), await newPlayer()];
  await (await ApiPlayer.register(server, 'Bramble')).queue('forest-ambush');
  await stoodUp.page.goto('/games/forest-ambush/queue');
  await stoodUp.untilMatch(({ queued, rated }) => queued && !rated);

  await lonely.page.goto('/');
  await lonely.open('dou-dizhu', 'Find an opponent');
  await expect(lonely.page.getByText('Only registered players get a rating.')).toBeVisible();
  const { access_token } = await lonely.session();
  const status = async (): Promise<string> =>
    (await server.call<QueueStatus>('/queue', access_token)).status;
  await expect.poll(status).toBe('waiting');
  await lonely.press('Cancel');
  await expect.poll(status, { timeout: 5_000 }).toBe('idle');

  await lonely.open('dou-dizhu', 'Find an opponent');
  await expect.poll(status).toBe('waiting');
  await expect(lonely.control('Play the computer (Dumpling)')).toBeHidden();
  const other = await ApiPlayer.register(server, 'Hazel');
  await other.queue('dou-dizhu');
  await expect(lonely.page.getByText('1 other player is waiting. A table needs 3.')).toBeVisible();
  await other.queue('dou-dizhu');
  await lonely.control('Play the computer (Dumpling)').waitFor({ timeout: 30_000 });
  await lonely.control('Play together with a computer').waitFor();
  await lonely.audit('the offers of a bot');
  // Hazel never agrees, so this starts nothing, and the player is still free to go.
  await lonely.press('Play together with a computer');
  await expect(lonely.page.getByText('You have agreed.')).toBeVisible();
  await lonely.press('Play the computer (Dumpling)');
  await expect(lonely.page.getByRole('region', { name: /Dumpling \d/ })).toHaveCount(2);
  expect(await status()).toBe('idle');

  await expect(stoodUp.dialog).toContainText(
    /Your first turn ran out|Bramble did not take a first turn/,
    {
      timeout: 40_000,
    },
  );
  await stoodUp.press('New opponent');
  await expect(stoodUp.heading('Looking for players…')).toBeVisible();
});

test('someone who keeps leaving queue matches is warned, and then waits', async ({
  server,
  player,
}) => {
  const { page } = player;
  player.allowError(/status of 429/);
  const leaver = ApiPlayer.as(server, await player.becomeGuest());
  const stayer = await ApiPlayer.register(server, 'Bramble');
  const leaveAMatch = async (): Promise<void> => {
    await page.goto('/games/gomoku/queue');
    await stayer.queue('gomoku');
    await page.waitForURL('/match/*');
    await leaver.command(page.url().split('/').at(-1) ?? '', 'resign');
    await player.press('New opponent');
  };
  await leaveAMatch();
  await expect(page.getByRole('alert')).toContainText('You left a game unfinished.');
  await leaveAMatch();
  await expect(player.heading('A short break')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^0:5\d$/);
  await player.audit('the leaver’s wait');
  await player.press('Play the computer (Dewdrop)');
  await expect(page.getByRole('region', { name: 'Dewdrop' })).toBeVisible();
});
