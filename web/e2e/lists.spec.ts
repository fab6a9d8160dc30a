import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';

const ON_A_PAGE = 50;

test('My record, a profile and the lobby go beyond their first page', async ({
  server,
  player,
}) => {
  const { page } = player;
  await player.enter('register', 'Fern');
  const me = ApiPlayer.as(server, await player.session());
  const offline = await ApiPlayer.register(server, 'Bramble');
  const form = { game: 'gomoku', seats: ['me', 'open'], public: true, turn_seconds: 0 };
  for (let count = 0; count <= ON_A_PAGE; count += 1) {
    await me.command(
      (await me.call('/matches', { ...form, seats: ['me', 'bot:easy'] })).id,
      'resign',
    );
    await me.call('/matches', form);
  }
  await offline.call('/matches', form);

  for (const [path, name] of [
    ['/record', 'Recent games'],
    [`/players/${me.id}`, 'Public games'],
  ] as const) {
    await page.goto(path);
    const rows = page.getByRole('region', { name }).getByRole('link');
    await player.press('Show more');
    await expect(rows).toHaveCount(ON_A_PAGE);
    await player.press('Show more');
    await expect(rows).toHaveCount(ON_A_PAGE + 1);
    await expect(player.control('Show more')).toBeHidden();
  }

  await page.goto('/lobby');
  const tables = page.getByRole('button', { name: /Fern’s table/ });
  await tables.first().waitFor();
  await player.press('Show more');
  await expect(tables).toHaveCount(ON_A_PAGE + 1);
  await expect(page.getByText('Bramble’s table'), 'its host is offline').toBeHidden();
});

test('the tutorial remembers its lesson', async ({ player }) => {
  const progress = player.page.locator('.progress');
  await player.page.goto('/games/forest-ambush/tutorial');
  await player.touch(player.point('c2'));
  await player.press('Next');
  await expect(progress).toHaveAccessibleName(/\b2\b/);
  await player.page.reload();
  await expect(progress).toHaveAccessibleName(/\b2\b/);
  await expect(progress.locator('.earned')).toHaveCount(1);
});
