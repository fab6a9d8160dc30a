/** What an operator sets in the console, as players then meet it. */

import { enterConsole } from './support/admin-console';
import { expect, test } from './support/fixtures';

const NOTICE = 'We keep <b>little</b>.\n\nAsk the office.';

test('a school names its site, closes it to strangers and looks after names', async ({
  server,
  newPlayer,
}) => {
  const [admin, pupil] = [await newPlayer(), await newPlayer()];
  const { page } = pupil;
  for (const player of [admin, pupil]) player.allowError(/status of 422/);
  await server.administrator();
  await server.register('Turnip Head');
  await enterConsole(admin);
  await admin.press('Site settings', 'With a code', 'Guests may play', 'Forest Ambush');
  await admin.submit(
    {
      'Site name': 'Oak School Games',
      Announcement: 'Closed on Friday.',
      'Legal line': 'Licence 12345',
      'Privacy notice': NOTICE,
      'Blocked words': 'turnip, 萝卜',
      'Registration code': 'oak',
    },
    'Save',
  );
  await expect(admin.field('Registration code')).toHaveAccessibleDescription(/needs 6 to 40/);
  await admin.page.reload();
  await admin.submit({ 'Registration code': 'oak tree' }, 'Save');
  await expect(admin.page.getByText('Saved.')).toBeVisible();

  await page.goto('/');
  await expect(pupil.heading('Oak School Games')).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(3);
  await expect(page.getByText('Licence 12345')).toBeVisible();
  await expect(pupil.control('Play as guest')).toBeHidden();
  await pupil.audit('a school’s home');
  await pupil.press('Hide the announcement', 'Privacy notice');
  expect(await page.getByText('We keep').innerText()).toBe(NOTICE);
  await expect(page.getByText('Closed on Friday.')).toBeHidden();

  await pupil.press('Back', 'Register');
  await pupil.field('Registration code').fill('elm tree');
  await pupil.submitAccount('register', 'Fern');
  await expect(pupil.field('Registration code')).toHaveAccessibleDescription(/not this site’s/);
  await pupil.field('Registration code').fill(' ＯＡＫ tree');
  for (const [name, problem] of [
    ['管理员', /kept for the site/],
    ['Big Turnip', /pick another name/],
  ] as const) {
    await pupil.submitAccount('register', name);
    await expect(pupil.field('Nickname')).toHaveAccessibleDescription(problem);
  }
  await pupil.submitAccount('register', 'Fern');
  await pupil.openAccount();
  await pupil.press('Koala', 'Penguin');

  await admin.press('Names');
  await expect(admin.page.getByRole('table')).toContainText(/Turnip Head.*Rude/s);
  await admin.press('Users', 'Fern', 'Rename');
  await admin.submit({ Nickname: 'Fern B' }, 'Rename');
  await expect(admin.page.locator('[data-avatar]')).toHaveAttribute('data-avatar', 'penguin');
  await expect(page.getByText('Set by an administrator')).toBeVisible();
  await admin.press('Unlock name', 'Unlock name');
  await expect(pupil.control('Change nickname')).toBeVisible();

  await admin.press('Site settings', 'Closed', 'Save');
  await expect(admin.page.getByText('Saved.')).toBeVisible();
  await admin.press('Audit log');
  const latest = admin.page.locator('tbody tr').first();
  await expect(latest).toContainText(/site settings.*Registration/s);
  await pupil.press('Sign out');
  await page.goto('/register');
  await expect(page.getByRole('alert')).toHaveText('This site is not taking new registrations.');
});
