/** Who stays signed in on a device, and who does not. */

import type { Route } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { PASSWORD } from './support/server';

test('a guest from release 0.1.0 moves into the cookie, and outlives the storage', async ({
  server,
  player,
}) => {
  const { page } = player;
  const guest = await server.call<{ user: { nickname: string } }>('/auth/guest', undefined, {});
  const me = page.getByRole('link', { name: guest.user.nickname });
  await page.goto('/icon.svg');
  await page.evaluate((session) => {
    localStorage['ambush.session'] = JSON.stringify({ ...session, received: Date.now() });
  }, guest);
  await page.goto('/');
  await expect.poll(async () => (await player.session()).refresh_token).toBe('');
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true }]);

  await page.goto('/icon.svg');
  await page.evaluate(() => localStorage.clear());
  const heldBack = new Promise<Route>(
    (hold) => void page.route('**/auth/refresh', hold, { times: 1 }),
  );
  await page.goto('/');
  // The screen does not wait for the cookie's answer, but becoming a guest does.
  await player.press('Play as guest');
  await (await heldBack).continue();
  await expect(me).toBeVisible();
});

test('signing out works offline, and reaches the server later', async ({ server, player }) => {
  const { page } = player;
  player.allowError(/net::ERR_/);
  await player.enter('register', 'Fern');
  const { access_token } = await player.session();
  await player.openAccount();
  await player.control('Sign out').waitFor();
  await page.context().setOffline(true);
  await player.press('Sign out');
  await expect(player.control('Play the computer')).toBeVisible();
  await expect(page.getByText('Fern')).toBeHidden();
  await server.call('/me', access_token);

  await page.context().setOffline(false);
  await expect(player.control('Play as guest')).toBeVisible();
  await expect.poll(() => page.context().cookies()).toEqual([]);
  await expect(server.call('/me', access_token)).rejects.toThrow('401');
});

test('a session that is ended elsewhere is said in words, and leads back to the table', async ({
  server,
  player,
}) => {
  const { page } = player;
  player.allowError(/status of 401/);
  await player.enter('register', 'Fern');
  const { access_token } = await server.signIn('Fern');
  await server.call('/me/nickname', access_token, { nickname: 'Bracken' }, 'PUT');
  await expect(page.getByRole('link', { name: 'Bracken' })).toBeVisible();

  await player.start('phone');
  await server.call('/me/sessions', access_token, undefined, 'DELETE');
  const notice = page.getByText('Bracken has been signed out on this device.');
  await expect(notice).toBeVisible();
  await page.reload();
  await expect(notice).toBeVisible();
  await player.audit('signed out');
  await player.press('Sign in');
  await player.submitAccount('sign-in', 'Bracken', PASSWORD);
  await player.skipSpinner();
  await player.play('flip:a1');
});
