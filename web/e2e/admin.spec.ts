import type { Locator } from '@playwright/test';
import { enterConsole, FEEDBACK_MESSAGE, populateSite, tourConsole } from './support/admin-console';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';
import { ADMINISTRATOR } from './support/server';

/** Something from the console's code, its words in each language, its charts and its style. */
const CONSOLE_MARKS = ['/api/v1/admin/', 'Audit log', '操作日志', 'chartArea', '--series-1'];
const BYTE_ORDER_MARK = '\uFEFF';

function rowsOf({ page }: Player, table: string): Locator {
  return page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
}

async function exportOf(admin: Player, section: string): Promise<string> {
  const region = admin.page.getByRole('region', { name: section, exact: true });
  const file = await admin.download(region.getByRole('button', { name: 'Export CSV' }));
  expect(file[0], section).toBe(BYTE_ORDER_MARK);
  return file;
}

test('only an administrator’s browser downloads the console', async ({ server, newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page } = player;
  // The context also hears of what the service worker fetches to keep.
  const files = new Set<string>();
  page.context().on('request', (request) => {
    if (/\.(js|css)$/.test(request.url())) files.add(request.url());
  });
  const marksDownloaded = async (): Promise<string[]> => {
    const texts = await Promise.all([...files].map(async (url) => (await fetch(url)).text()));
    return CONSOLE_MARKS.filter((mark) => texts.some((text) => text.includes(mark)));
  };
  const refusal = page.getByText('This page is only for administrators.');

  await server.administrator();
  await page.goto('/admin');
  await expect(refusal).toBeVisible();
  await player.untilInstalled();
  await player.enter('register', 'Maple');
  await page.goto('/admin/users');
  await expect(refusal).toBeVisible();
  expect([...files].join(), 'the precache was seen').toContain('MatchScreen');
  expect(await marksDownloaded()).toEqual([]);

  await player.press('Sign in');
  await player.submitAccount('sign-in', ADMINISTRATOR);
  await expect(rowsOf(player, 'Users')).toHaveCount(2);
  expect(await marksDownloaded()).toEqual(CONSOLE_MARKS);
});

test(
  'the dashboard follows its filters, refreshes and exports',
  { tag: '@desktop' },
  async ({ server, newPlayer }) => {
    const admin = await newPlayer({ timezoneId: 'Asia/Shanghai' });
    const { page } = admin;
    const figure = (name: string): Locator => page.locator(`dt:text-is("${name}") + dd strong`);
    admin.allowError(/status of 422/);
    await populateSite(server);
    await page.clock.install();
    await enterConsole(admin);

    await expect(admin.field('Time zone')).toHaveValue('Asia/Shanghai');
    await expect(figure('Users')).toHaveText('3');
    await expect(figure('Live matches')).toHaveText('1');
    await expect(figure('Registrations').locator('..')).toHaveText('3 in the period');
    const gomoku = rowsOf(admin, 'Games').filter({ hasText: 'Gomoku' });
    await expect(gomoku.getByRole('cell')).toHaveText([
      'Gomoku',
      '1',
      /^[\d.]+ s$/,
      '4',
      '0%',
      /%$/,
      '–',
      '0',
      '–',
    ]);
    const againstBots = rowsOf(admin, 'People against the computer').filter({
      hasText: /Gomoku\s*Easy/,
    });
    await expect(againstBots.getByRole('cell')).toHaveText(['Gomoku', 'Easy', '0', '1', '0', '0%']);
    expect(await exportOf(admin, 'Games')).toContain('gomoku,1,');
    expect(await exportOf(admin, 'People against the computer')).toContain('gomoku,easy,0,1,0');
    await admin.audit('dashboard');

    await server.register('Rowan');
    await page.clock.fastForward(30_000);
    await expect(figure('Users')).toHaveText('4');

    await admin.field('Period').selectOption('Last 7 days');
    await admin.field('Game').selectOption('Dou Dizhu');
    await admin.field('Time zone').selectOption('Europe/London');
    await expect(page).toHaveURL('/admin?period=7&game=dou-dizhu&time_zone=Europe%2FLondon');
    await page.reload();
    await expect(figure('Matches finished')).toHaveText('0');
    await page.getByText('Show the figures').nth(2).press('Enter');
    const today = await admin.field('To').inputValue();
    const latest = rowsOf(admin, 'New users and registrations').first();
    await expect(latest.getByRole('cell')).toHaveText([today, '4', '4']);
    expect(await exportOf(admin, 'Day by day')).toContain(`${today},4,4,`);

    await admin.field('To').fill('2020-01-31');
    await expect(page.getByRole('alert')).toContainText('must be a real date, no');
    await admin.field('From').fill('2020-02-01');
    await expect(page).toHaveURL(/from=2020-02-01/);
    await expect(page.getByRole('alert')).toContainText('must be a real date, no');
    await admin.field('From').fill('2020-01-01');
    await expect(figure('Registrations')).toHaveText('0');
  },
);

test(
  'an administrator looks after users, matches and what players send in',
  { tag: '@desktop' },
  async ({ server, newPlayer }) => {
    const admin = await newPlayer();
    const { page } = admin;
    admin.allowError(/status of (409|422)/);
    const { match } = await populateSite(server);
    for (let count = 0; count < 25; count += 1) await server.call('/auth/guest', undefined, {});
    await enterConsole(admin);

    await admin.press('Live matches');
    expect(await exportOf(admin, 'Live matches')).toContain(match);
    await admin.press('Watch');
    await expect(admin.prompt).toContainText('You are watching.');
    await admin.press('Back', 'Abort', 'Abort');
    await expect(page.getByText('Nothing here.')).toBeVisible();

    await admin.press('Feedback');
    expect(await rowsOf(admin, 'Feedback').innerText()).toContain(FEEDBACK_MESSAGE);
    await admin.press('Resolve');
    await expect(page.getByText('Nothing here.')).toBeVisible();
    await admin.field('Show').selectOption('Resolved');
    await expect(rowsOf(admin, 'Feedback')).toContainText('hazel@example.com');
    expect(await exportOf(admin, 'Feedback')).toContain('谢谢');

    await admin.press('Reports');
    await expect(rowsOf(admin, 'Reports')).toContainText(/#1.*Maple\s*Wasting time\s*Hazel/s);
    expect(await exportOf(admin, 'Reports')).toContain('stalling');
    await admin.press('View');
    await expect(page.getByText('It does not count in any record.').first()).toBeVisible();
    await page.goBack();
    await admin.press('Resolve');
    await expect(page.getByText('Nothing here.')).toBeVisible();

    await admin.press('Users');
    await expect(rowsOf(admin, 'Users')).toHaveCount(25);
    await admin.press('Next');
    await expect(rowsOf(admin, 'Users')).toHaveCount(3);
    await admin.press('Previous');
    await expect(rowsOf(admin, 'Users')).toHaveCount(25);
    await admin.audit('users');
    await admin.field('Search by nickname or email').fill('Mapl');
    await expect(rowsOf(admin, 'Users')).toHaveCount(1);
    expect(new Set((await exportOf(admin, 'Users')).match(/Maple|Hazel/g))).toEqual(
      new Set(['Maple']),
    );
    await admin.press('Maple');
    await expect(admin.control('Replay')).toHaveAttribute('href', /^\/replay\//);
    expect(await exportOf(admin, 'Records')).toContain('gomoku,0,1,0');
    expect(await exportOf(admin, 'Matches')).toContain(match);

    await admin.press('Rename');
    await admin.submit({ Nickname: 'Hazel' }, 'Rename');
    await expect(admin.field('Nickname')).toHaveAccessibleDescription(/has that nickname already/);
    await admin.submit({ Nickname: 'Birch' }, 'Rename');
    await expect(admin.heading('Birch')).toBeVisible();

    await admin.press('Reset password', 'Reset password');
    const password = await page.getByRole('textbox', { name: 'New password' }).inputValue();
    await admin.press('Copy');
    await expect(admin.control('Copied!')).toBeVisible();
    await admin.press('Close', 'Make administrator', 'Make administrator');
    await expect(admin.control('Remove admin role')).toBeVisible();
    expect((await server.signIn('Birch', password)).user.role).toBe('admin');
    await admin.press('Remove admin role', 'Remove admin role');
    await expect(admin.control('Make administrator')).toBeVisible();

    await admin.press('Ban');
    await admin.submit({ Reason: 'x'.repeat(501) }, 'Ban');
    await expect(admin.field('Reason')).toHaveAccessibleDescription(/can have at most 500/);
    await admin.submit({ Reason: 'Stalls every game' }, 'Ban');
    await expect(page.getByRole('alert')).toContainText('Stalls every game');
    await expect(server.signIn('Birch', password)).rejects.toThrow('banned');
    await admin.press('Unban', 'Unban');
    await expect(admin.control('Ban')).toBeFocused();
    expect((await server.signIn('Birch', password)).user.role).toBe('player');

    await admin.press('Audit log');
    await expect(rowsOf(admin, 'Audit log').filter({ hasNotText: 'Exported' })).toHaveText([
      /Ranger\s*Lifted a ban\s*Birch/,
      /Banned a user.*Stalls every game/s,
      /Changed a role.*Player/s,
      /Changed a role.*Administrator/s,
      /Reset a password/,
      /Renamed a user/,
      /Resolved a report.*#1/s,
      /Resolved feedback.*#1/s,
      /Aborted a match/,
      /Changed the site settings.*Blocked words/s,
      /Command line\s*Created an administrator/,
    ]);
    expect(await exportOf(admin, 'Audit log')).toContain('abort_match');
  },
);

test('every page of the console passes axe and fits a phone, in Chinese at night', async ({
  server,
  newPlayer,
}) => {
  const admin = await newPlayer({ locale: 'zh-CN', colorScheme: 'dark' });
  await populateSite(server);
  await tourConsole(admin, (screen) => admin.audit(screen));
});
