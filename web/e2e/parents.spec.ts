/** Child mode, as a parent and a child use it. */

import { ApiPlayer } from './support/api-player';
import { enterConsole } from './support/admin-console';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';
import { PASSWORD } from './support/server';

const PIN = '2468';
const WAYS_TO_STRANGERS =
  '[href^="/lobby"], [href^="/leaderboards"], [href^="/players"], [href$="/queue"], [href^="/sign-in"]';

async function expectNoWayToStrangers({ page }: Player): Promise<void> {
  await expect(page.locator(WAYS_TO_STRANGERS)).toHaveCount(0);
}

test('a child meets only the invited, and cannot leave without the PIN', async ({
  server,
  newPlayer,
}) => {
  const child = await newPlayer();
  const { page } = child;
  child.allowError(/status of (401|422)/);
  await page.goto('/');
  await child.press('For parents', 'Set up child mode', '30 min');
  await child.submit({ 'New PIN': '２４６８', 'The PIN again': '2486' }, 'Turn on');
  await expect(child.field('The PIN again')).toHaveAccessibleDescription(/not the same/);
  await child.submit({ 'The PIN again': PIN }, 'Turn on');
  await expect(page.getByText('The limit is 30 minutes a day.')).toBeVisible();
  await child.audit('child mode');
  await child.press('Back');
  await expect(page.getByText('30 minutes left today')).toBeVisible();
  await expectNoWayToStrangers(child);
  await child.open('gomoku', 'Invite a friend');
  await expect(child.control('Get an invitation')).toBeVisible();
  await expect(child.control('Show in the lobby')).toBeHidden();
  await page.goto('/lobby');
  await expect(page.getByRole('alert')).toHaveText('That is switched off in child mode.');

  const friend = await ApiPlayer.register(server, 'Hazel');
  const { code } = await friend.call('/matches', { game: 'gomoku', seats: ['me', 'open'] });
  await page.goto(`/join/${code}`);
  await child.press('Block or report Hazel', 'Report', 'A rude name', 'Send the report');
  await expect(page.getByText('Your report has arrived.')).toBeVisible();
  await child.press('Join the game', 'About Hazel', 'Block');
  await expect(child.control('Unblock')).toBeVisible();
  await expectNoWayToStrangers(child);

  await page.goto('/account');
  await child.press('Sign out');
  await expectNoWayToStrangers(child);
  await child.submit({ 'Parent’s PIN': '1111' }, 'Sign out');
  await expect(child.field('Parent’s PIN')).toHaveAccessibleDescription('That is not the PIN.');
  await child.press('Cancel', 'Delete my account');
  await child.submit({ 'Parent’s PIN': '1111' }, 'Delete for good');
  await expect(child.field('Parent’s PIN')).toHaveAccessibleDescription('That is not the PIN.');
  await child.submit({ 'Parent’s PIN': PIN }, 'Delete for good');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
});

test('when time is up, a game can be finished, and a parent can allow more', async ({
  server,
  newPlayer,
}) => {
  const child = await newPlayer();
  const { page } = child;
  const parent = ApiPlayer.as(server, await child.becomeGuest());
  await parent.call('/me/child-mode', { pin: PIN, daily_minutes: 1 }, 'PUT');
  await expect(page.getByText('1 minute left today')).toBeVisible();
  await parent.call('/matches', { game: 'gomoku', seats: ['me', 'bot:easy'] });

  // A minute of moves, as a device sends them after playing offline.
  const { id } = await parent.call('/matches', { game: 'gomoku', seats: ['me', 'me'] });
  for (const point of ['a1', 'b1']) await parent.act(id, point);
  await parent.command(id, 'resign');
  const replay = await parent.call<{ entries: object[] }>(`/matches/${id}/replay`);
  const entries = replay.entries.map((entry, index, all) => {
    return { ...entry, at: new Date(Date.now() - (all.length - index) * 70_000).toISOString() };
  });
  await parent.call('/matches/offline', { ...replay, id: 'long', entries });

  await page.reload();
  await expect(page.getByText('That’s all for today!')).toBeVisible();
  await expect(child.control('Play the computer')).toBeHidden();
  await child.audit('time is up');
  await child.touch(page.getByRole('link', { name: /With Computer/ }));
  await expect(child.prompt).toContainText('Your turn!');

  await child.press('Back', 'Parents', 'Change the daily time', '15 min');
  await child.submit({ 'Parent’s PIN': PIN }, 'Save');
  await expect(
    page.getByText(/The limit is 15 minutes a day. Left today: 1\d minutes/),
  ).toBeVisible();
  await child.press('Back');
  await expect(child.control('Play the computer')).toBeVisible();
});

test('a forgotten PIN is reset through a confirmed email, or by an administrator', async ({
  server,
  mailbox,
  newPlayer,
}) => {
  const parent = await newPlayer();
  const { page } = parent;
  parent.allowError(/status of (422|429)/);
  await page.goto('/register');
  const details = { Nickname: 'Fern', Password: PASSWORD, 'Email (optional)': 'mum@example,com' };
  await parent.submit(details, 'Register');
  await expect(parent.field('Email (optional)')).toHaveAccessibleDescription(/looks like/);
  await parent.submit({ 'Email (optional)': 'mum@example.com' }, 'Register');
  await parent.openAccount();
  await expect(parent.control('Send the link again')).toBeVisible();
  await page.goto(await mailbox.linkTo('/confirm-email'));
  await parent.audit('confirm email');
  await parent.press('Yes, it is mine', 'Home', 'For parents', 'Set up child mode');
  await expect(parent.dialog).toContainText('can be reset through mum@example.com');
  await parent.submit({ 'New PIN': PIN, 'The PIN again': PIN }, 'Turn on');

  await parent.press('Turn child mode off');
  await expect(async () => {
    await parent.submit({ 'Parent’s PIN': '1111' }, 'Turn off');
    const wait = 'Too many wrong PINs. Try again in 5 minutes.';
    await expect(parent.dialog).toContainText(wait, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await parent.press('Cancel');
  await parent.touch(page.getByText('Forgot the PIN?'));
  await parent.press('Send the link');
  await page.goto(await mailbox.linkTo('/reset-pin'));
  await parent.audit('reset PIN');
  await parent.submit({ 'New PIN': '1357', 'The PIN again': '1357' }, 'Save the PIN');
  await parent.press('For parents', 'Change the daily time', '60 min');
  await parent.submit({ 'Parent’s PIN': '1357' }, 'Save');
  await expect(page.getByText('The limit is 60 minutes a day.')).toBeVisible();

  const admin = await newPlayer();
  await server.administrator();
  await enterConsole(admin);
  await admin.press('Users', 'Fern', 'Reset PIN', 'Reset PIN');
  const pin = await admin.page.getByRole('textbox', { name: 'New PIN' }).inputValue();
  await parent.press('Turn child mode off');
  await parent.submit({ 'Parent’s PIN': pin }, 'Turn off');
  await expect(parent.control('Set up child mode')).toBeVisible();
});
