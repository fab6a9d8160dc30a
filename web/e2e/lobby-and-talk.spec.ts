import type { Match } from '../src/api/types';
import { en as fantasyKill } from '../src/games/fantasy-kill/words.en';
import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';

test('the lobby lists a public table, shows its stakes, and lets others watch', async ({
  newPlayer,
}) => {
  const [host, guest, watcher] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await host.createOf(
    'fantasy-kill',
    'friend',
    fantasyKill.presets.collector.name,
    'Show in the lobby',
  );
  await expect(host.page.getByText('This table is in the lobby')).toBeVisible();
  const { user } = await host.session();

  await guest.page.goto('/');
  await guest.press('Lobby');
  await expect(guest.page.getByText('1 player online')).toBeVisible();
  await guest.touch(guest.page.getByRole('button', { name: /’s table/ }));
  const stake = guest.dialog.getByRole('list', { name: user.nickname.slice(0, 8) });
  await expect(stake.getByRole('img')).toHaveCount(5);
  await guest.audit('a public table’s stakes');
  await guest.press('Join as guest');
  await guest.untilMatch(({ id, status }) => id === host.match.id && status === 'playing');

  await watcher.page.goto('/lobby');
  await expect(watcher.page.getByText('No table is waiting.')).toBeVisible();
  await watcher.touch(watcher.page.getByRole('link', { name: / vs / }));
  await watcher.untilMatch(({ id, you }) => id === host.match.id && you === null);
});

test('table talk is translated, and a player can be muted, reported and blocked', async ({
  newPlayer,
  server,
}) => {
  const [fern, reader] = [await newPlayer(), await newPlayer({ locale: 'zh-CN' })];
  const { page } = fern;
  const opponent = await ApiPlayer.register(server, 'Bramble');
  const form = { game: 'gomoku', seats: ['me', 'open'], turn_seconds: 0 };
  const { id, code } = await opponent.call<Match>('/matches', form);
  await page.goto(`/join/${code}`);
  await fern.press('Join as guest');
  await reader.page.goto(`/match/${id}`);
  await reader.point('h8').waitFor();

  await fern.press('Say something', 'Good luck!');
  await expect(reader.page.getByRole('log')).toContainText('祝你好运！');
  await opponent.call(`/matches/${id}/talk`, { phrase: 'heart' });
  await expect(page.getByRole('log')).toContainText('Bramble: A heart');
  const seat = page.getByRole('region', { name: 'Bramble' });
  await expect(seat.locator('[data-phrase=heart] img')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

  await fern.press('About Bramble', 'Mute this player');
  await page.reload();
  await seat.waitFor();
  await opponent.call(`/matches/${id}/talk`, { phrase: 'hello' });
  // Fern's own words come after Bramble's, so once they show, those have been dropped.
  await fern.press('Say something', 'Oops!');
  await expect(page.getByRole('log')).toContainText('Oops!');
  expect(await page.getByRole('log').textContent()).not.toContain('Hello!');

  await fern.press('About Bramble', 'Report', 'Pestering me', 'Send the report');
  await expect(fern.dialog).toContainText('Your report has arrived.');
  await fern.press('Block');
  await expect(fern.control('Unblock')).toBeVisible();
  await page.goto('/record');
  await fern.press('Unblock Bramble');
  await expect(fern.heading('Blocked players')).toBeHidden();
  const { access_token } = await fern.session();
  expect(await server.call('/me/blocks', access_token)).toMatchObject({ items: [] });
});
