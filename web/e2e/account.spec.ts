import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { PASSWORD } from './support/server';

const NEW_PASSWORD = 'ferns and pebbles';

test('a player changes their details, signs devices out and downloads their data', async ({
  server,
  player,
}) => {
  const { page } = player;
  player.allowError(/status of (409|422)/);
  await server.register('Hazel');
  const lostPhone = await server.register('Maple');
  await page.goto('/account');
  await player.press('Sign in');
  await page.waitForLoadState('networkidle');
  await expect(player.control('Forgot your password?'), 'with no mail server').toBeHidden();
  await player.submitAccount('sign-in', 'Maple');

  const devices = page
    .getByRole('region', { name: 'Where you are signed in' })
    .getByRole('listitem');
  await expect(devices).toHaveText([/Chrome on Linux.*This device/s, /Unknown device/]);
  await expect(player.control('Admin console')).toBeHidden();
  await player.press('Sign out Unknown device');
  await expect(devices).toHaveCount(1);
  await expect(server.call('/me', lostPhone.access_token)).rejects.toThrow('401');

  await player.press('Change nickname');
  await player.submit({ Nickname: 'hazel' }, 'Save');
  await expect(player.field('Nickname')).toHaveAccessibleDescription(/has that nickname already/);
  await player.submit({ Nickname: '小枫叶' }, 'Save');
  await expect(page.getByRole('main')).toContainText('小枫叶');

  await player.press('Change password');
  await player.submit({ 'Current password': PASSWORD }, 'Cancel');
  await player.press('Change email');
  await expect(player.field('Current password')).toHaveValue('');
  await player.submit({ Email: 'maple@example.com', 'Current password': 'a bad guess' }, 'Save');
  await expect(player.field('Current password')).toHaveAccessibleDescription(
    'That is not your password.',
  );
  await player.submit({ 'Current password': PASSWORD }, 'Save');
  await expect(page.getByText('maple@example.com')).toBeVisible();

  const tablet = await server.signIn('maple@example.com');
  await player.press('Change password');
  await player.submit({ 'Current password': PASSWORD, 'New password': 'short' }, 'Save');
  await expect(player.field('New password')).toHaveAccessibleDescription(/needs at least 8/);
  await player.audit('change-password');
  await player.submit({ 'New password': NEW_PASSWORD }, 'Save');
  await expect(page.getByText('your other devices are signed out')).toBeVisible();
  await expect(server.call('/me', tablet.access_token)).rejects.toThrow('401');

  const laptop = await server.signIn('小枫叶', NEW_PASSWORD);
  await page.reload();
  await player.press('Sign out all other devices');
  await expect(devices).toHaveCount(1);
  await expect(server.call('/me', laptop.access_token)).rejects.toThrow('401');

  const file = await player.download(player.control('Download my data'));
  expect(JSON.stringify(JSON.parse(file))).toContain('maple@example.com');
});

test('a deleted account leaves the device, and a nameless seat in its matches', async ({
  server,
  newPlayer,
}) => {
  const [leaver, stayer] = [await newPlayer(), await newPlayer({ locale: 'zh-CN' })];
  leaver.allowError(/status of 401/);
  const match = await (
    await ApiPlayer.register(server, 'Maple')
  ).meet(await ApiPlayer.register(server, 'Hazel'));
  await leaver.enter('sign-in', 'Maple');
  await stayer.enter('sign-in', 'Hazel');
  await stayer.page.goto(`/match/${match}`);
  await expect(stayer.page.getByRole('button', { name: /Maple/ })).toBeVisible();

  await leaver.open('gomoku', 'Rules');
  await leaver.page.goto('/account');
  await leaver.press('Delete my account');
  await leaver.submit({ 'Current password': PASSWORD }, 'Delete for good');
  await expect(leaver.page.getByRole('alert')).toContainText('Your account has been deleted.');
  await expect
    .poll(() => leaver.page.evaluate(() => Object.keys(localStorage).sort()))
    .toEqual(['ambush.settings', 'ambush.site']);
  expect(await leaver.page.context().cookies()).toEqual([]);
  await expect(server.signIn('Maple')).rejects.toThrow('401');

  await expect(stayer.page.getByText('已注销玩家认输了。').first()).toBeVisible();
  await expect(stayer.control('再来一局')).toBeHidden();
  await expect(stayer.page.getByRole('button', { name: /Maple|已注销玩家/ })).toHaveCount(0);
  await stayer.page.goto('/record');
  await stayer.touch(stayer.page.getByRole('link', { name: '对手：已注销玩家' }));
  await expect(stayer.page.getByRole('region', { name: /已注销玩家/ })).toBeVisible();

  await leaver.press('Home', 'Play as guest');
  await leaver.openAccount();
  const guest = await leaver.session();
  await expect(leaver.control('Register')).toBeVisible();
  await leaver.press('Delete my account', 'Delete for good');
  await expect(leaver.page.getByRole('alert')).toContainText('Your account has been deleted.');
  await expect(server.call('/me', guest.access_token)).rejects.toThrow('401');
});

test('a forgotten password is replaced through an emailed link, once', async ({
  server,
  mailbox,
  newPlayer,
}) => {
  const player = await newPlayer({ locale: 'zh-CN' });
  const { page } = player;
  player.allowError(/status of 422/);
  await server.register('Maple', 'maple@example.com');
  const guest = await player.becomeGuest();
  await page.goto('/sign-in');
  await player.press('忘记密码？');
  for (const email of ['nobody@example.com', 'maple@example.com']) {
    await player.submit({ 邮箱: email }, '发送链接');
    await expect(page.getByRole('alert')).toContainText(`如果有账号用的是 ${email}，`);
    await player.press('换个邮箱试试');
  }
  await player.audit('forgot');
  await expect.poll(() => mailbox.texts()).toEqual([expect.stringContaining('密码')]);
  const link = /http\S+#[\w-]+/.exec(mailbox.texts().join())?.[0] ?? '';

  await page.goto(link);
  await expect(page).toHaveURL('/reset');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(`游客“${guest.user.nickname}”`);
  await player.submit({ 新密码: 'short' }, '保存并登录');
  await expect(player.field('新密码')).toHaveAccessibleDescription('密码至少要 8 位。');
  await player.audit('reset');
  await player.submit({ 新密码: NEW_PASSWORD }, '保存并登录');
  await expect(page.getByRole('link', { name: 'Maple' })).toBeVisible();
  expect((await server.signIn('Maple', NEW_PASSWORD)).user.nickname).toBe('Maple');

  await page.goto(link);
  await player.submit({ 新密码: PASSWORD }, '保存并登录');
  await expect(page.getByRole('alert')).toContainText('这个链接已经过期');
  await player.press('重新获取链接');
  await expect(player.control('发送链接')).toBeVisible();
});

test('a banned guest is told so, stops asking, and is the same guest after the ban', async ({
  server,
  player,
}) => {
  const { page } = player;
  player.allowError(/status of 40[13]/);
  const admin = await server.administrator();
  await player.start('phone');
  const { user } = await player.session();
  await server.call(`/admin/users/${user.id}/ban`, admin, { reason: 'Rude' });
  await expect(page.getByRole('alert')).toContainText(`has banned ${user.nickname}`);

  const attempts: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && attempts.push(request.url()));
  page.on('websocket', (socket) => attempts.push(socket.url()));
  await player.audit('banned');
  // Longer than the socket's first few pauses between tries.
  await page.waitForTimeout(1_500);
  expect(attempts).toEqual([]);

  for (const address of [page.url(), '/games/gomoku/queue']) {
    await page.goto(address);
    await expect(player.heading('Account banned')).toBeVisible();
  }
  await page.goto('/');
  await player.press('Check again');
  await expect(page.getByText('This account has been banned.')).toBeVisible();
  await server.call(`/admin/users/${user.id}/unban`, admin, {});
  await player.press('Check again');
  await expect(page.getByRole('link', { name: user.nickname })).toBeVisible();
  expect((await player.session()).user.id).toBe(user.id);

  const outlaw = await server.register('Thorn');
  await server.call(`/admin/users/${outlaw.user.id}/ban`, admin, { reason: 'Rude' });
  await page.goto('/sign-in');
  await player.submitAccount('sign-in', 'Thorn');
  expect(await player.download(player.control('Download my data'))).toContain('Thorn');
  await player.press('Delete my account');
  await player.submit({ 'Current password': PASSWORD }, 'Delete for good');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
});
