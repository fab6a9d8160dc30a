import { expect, test } from './support/fixtures';
import { PASSWORD } from './support/server';

test('a refused form names the cause beside its field, and keeps what was typed', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer({ locale: 'zh-CN' });
  player.allowError(/status of (401|409|422)/);
  await server.call('/auth/register', undefined, { nickname: 'Hazel', password: PASSWORD });
  await player.page.goto('/register');

  const attempts = [
    ['榛', PASSWORD, '昵称', '昵称至少要 2 个字。'],
    ['a@b', PASSWORD, '昵称', '昵称里不能有 @ 或看不见的字符。'],
    ['榛子', 'short', '密码', '密码至少要 8 位。'],
    [' hazel ', PASSWORD, '昵称', '这个昵称已经有人用了，换一个吧。'],
  ] as const;
  for (const [nickname, password, field, problem] of attempts) {
    await player.submitAccount('register', nickname, password);
    await expect(player.field(field)).toHaveAccessibleDescription(problem);
    await expect(player.field(field)).toBeFocused();
    await expect(player.field('昵称')).toHaveValue(nickname);
    await expect(player.field('密码')).toHaveValue(password);
  }
  await player.field('邮箱（可不填）').fill('榛子');
  await player.submitAccount('register', '榛子');
  await expect(player.field('邮箱（可不填）')).toHaveAccessibleDescription(/name@example\.com/);

  await player.press('登录');
  await player.submitAccount('sign-in', 'Hazel', 'not the password');
  await expect(player.page.getByRole('alert')).toHaveText('昵称或密码不对。');
});

test('signing out ends the session on the server, and warns a guest first', async ({
  server,
  player,
}) => {
  await player.page.goto('/');
  await player.press('Play as guest');
  await player.touch(player.page.getByRole('link', { name: /Guest$/ }));
  const { access_token } = await player.session();
  await player.press('Sign out');
  await expect(player.dialog).toContainText('this record will be lost');
  await player.press('Sign out');
  await expect(player.control('Play as guest')).toBeVisible();
  // The screen does not wait for the server, so that signing out works offline.
  await server.untilRefused(access_token);
});

test(
  'feedback reaches the server, and a draft survives a refusal and a reload',
  { tag: '@database' },
  async ({ server, player }) => {
    player.allowError(/status of 422/);
    const message = player.field('Your message');
    await player.page.goto('/about');
    await message.fill('🦊'.repeat(2001));
    await player.press('Send');
    await expect(message).toHaveAccessibleDescription(
      'A message can have at most 2,000 characters.',
    );

    await message.fill('More owls,\nplease. 谢谢');
    await player.page.reload();
    await expect(message).toHaveValue('More owls,\nplease. 谢谢');
    await player.press('Send');
    await expect(player.page.getByRole('alert')).toContainText('Thank you!');
    expect(await server.call('/admin/feedback', await server.administrator())).toMatchObject({
      items: [{ message: 'More owls,\nplease. 谢谢' }],
    });
  },
);

test('inviting again after a lost answer makes no second match', async ({
  server,
  tcpProxy,
  newPlayer,
}) => {
  const player = await newPlayer({ baseURL: tcpProxy.url });
  player.allowError(/net::ERR_/);
  await player.enter('register', 'Rowan');
  const { access_token } = await player.session();
  const matches = async (): Promise<unknown[]> =>
    (await server.call<{ items: unknown[] }>('/me/matches', access_token)).items;
  await player.open('forest-ambush', 'Invite a friend');
  await player.press('Dusk');

  tcpProxy.drops = 'answers';
  await player.press(player.t.newMatch.invite);
  await expect.poll(matches).toHaveLength(1);
  tcpProxy.cut();
  await expect(player.page.getByText('The server cannot be reached.')).toBeVisible();
  tcpProxy.restore();
  // The form moves up when this notice goes, and a tap at that moment would miss.
  await expect(player.page.getByText('You are offline.')).toBeHidden();
  await player.press(player.t.newMatch.invite);
  await expect(player.field('Invitation link')).toBeVisible();
  expect(await matches()).toHaveLength(1);
});
