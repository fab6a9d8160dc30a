/** Account forms whose first answer is lost. */

import type { Route } from '@playwright/test';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';
import { PASSWORD } from './support/server';
import { wordsOf } from './support/words';

const NEW_PASSWORD = 'a new password';

/** The server carries out the next request to `path`, and the player's phone hears nothing. */
async function loseNextAnswer(player: Player, path: string): Promise<void> {
  player.allowError(/net::ERR_|status of 4(01|09|22)/);
  const lose = (route: Route): Promise<void> => route.fetch().then(() => route.abort());
  await player.page.route(`**${path}`, lose, { times: 1 });
}

async function failOnce(player: Player, path: string, send: () => Promise<void>): Promise<void> {
  await loseNextAnswer(player, path);
  await send();
  await player.page.getByText('The server cannot be reached.').waitFor();
}

test('registering and changing the password work when sent again', async ({ player }) => {
  const { page } = player;
  await page.goto('/register');
  await failOnce(player, '/auth/register', () => player.submitAccount('register', 'Fern'));
  await player.press('Register');
  await expect(page.getByRole('link', { name: 'Fern' })).toBeVisible();

  const { details } = wordsOf(player).account;
  await page.goto('/account');
  await player.press(details.changePassword);
  const passwords = { 'Current password': PASSWORD, 'New password': NEW_PASSWORD };
  await failOnce(player, '/me/password', () => player.submit(passwords, details.save));
  await player.press(details.save);
  await expect(page.getByText(details.passwordChanged)).toBeVisible();
});

test('a guest whose registration loses its answer keeps the one account', async ({ player }) => {
  const { page } = player;
  // Without a socket, nothing tells the device that the first try worked.
  await page.routeWebSocket('**/ws', () => undefined);
  const guest = await player.becomeGuest();
  await page.goto('/register');
  await failOnce(player, '/auth/register', () => player.submitAccount('register', 'Fern'));
  await player.submitAccount('register', 'Bracken');
  await expect(page.getByRole('alert')).toHaveText('You are registered as Fern.');
  await player.press('Continue');
  await expect(page.getByRole('link', { name: 'Fern' })).toBeVisible();
  expect((await player.session()).user.id).toBe(guest.user.id);
});

test('a deletion whose answer is lost is reported as done', async ({ player }) => {
  const { page } = player;
  await page.goto('/');
  await player.press('Play as guest');
  await player.openAccount();
  await player.press('Delete my account');
  await loseNextAnswer(player, '/me/delete');
  await player.press('Delete for good');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
});

test('a reset link that the lost try used up leads on to signing in', async ({
  server,
  mailbox,
  player,
}) => {
  const { page } = player;
  const { reset } = wordsOf(player).account;
  await server.register('Maple', 'maple@example.com');
  await page.goto('/forgot');
  await player.submit({ Email: 'maple@example.com' }, wordsOf(player).account.forgot.send);
  await expect.poll(() => mailbox.texts()).toHaveLength(1);
  await page.goto(/http\S+#[\w-]+/.exec(mailbox.texts().join())?.[0] ?? '');

  const password = { 'New password': NEW_PASSWORD };
  await failOnce(player, '/auth/reset', () => player.submit(password, reset.save));
  await player.press(reset.save);
  await expect(page.getByRole('alert')).toHaveText(reset.maybeSaved);
  expect((await server.signIn('Maple', NEW_PASSWORD)).user.nickname).toBe('Maple');
});
