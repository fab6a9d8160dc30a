import type { Route } from '@playwright/test';
import type { QueueStatus } from '../src/api/types';
import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';

/** Becoming established takes more rated games than a test has time for. */
function rankEveryone(route: Route): Promise<void> {
  return route.continue({ url: route.request().url().replace('established=true', '') });
}

test('a ranked player has their own animal, and can be reported from the board or the lobby', async ({
  server,
  newPlayer,
}) => {
  const visitor = await newPlayer();
  const { page } = visitor;
  const fern = await ApiPlayer.register(server, 'Fern');
  const moss = await ApiPlayer.register(server, 'Moss');
  await fern.call('/me/avatar', { avatar: 'koala' }, 'PUT');
  for (const player of [fern, moss]) await player.queue('gomoku');
  const matched = async (): Promise<string> => (await fern.call<QueueStatus>('/queue')).match ?? '';
  await expect.poll(matched).not.toBe('');
  const id = await matched();
  const [black, white] =
    (await fern.call(`/matches/${id}`)).you === 0 ? [fern, moss] : [moss, fern];
  await black.act(id, 'a1');
  await white.act(id, 'b1');
  await moss.command(id, 'resign');

  await page.goto('/leaderboards?game=gomoku');
  await expect(page.getByText('Nobody has played enough rated games yet.')).toBeVisible();
  await page.route('**/api/v1/leaderboards/*', rankEveryone);
  await page.reload();
  await expect(visitor.control('Fern').locator('[data-avatar=koala]')).toBeVisible();
  await visitor.audit('leaderboard with ranks');
  await visitor.press('Fern', 'Report', 'Send the report');
  await expect(page.locator('[data-avatar=koala]')).toBeVisible();
  await expect(page.getByText('Your report has arrived.')).toBeVisible();

  const host = await newPlayer();
  await host.enter('sign-in', 'Moss');
  await moss.call('/matches', { game: 'gomoku', seats: ['me', 'open'], public: true });
  await page.goto('/lobby');
  await visitor.touch(page.getByRole('button', { name: /Moss’s table/ }));
  await visitor.press('Block or report Moss', 'Report', 'Send the report');
  await expect(page.getByText('Your report has arrived.')).toBeVisible();
  await visitor.audit('reporting in the lobby');
});
