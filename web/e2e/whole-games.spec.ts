import type { GameRecord, MatchResult } from '../src/api/types';
import { expect, test } from './support/fixtures';
import { expectBoardToShow, playToTheEnd } from './support/forest-ambush';
import type { Player } from './support/player';
import type { TestServer } from './support/server';

// These play as people do, with animations, and with the app installing itself meanwhile.
test.use({ serviceWorkers: 'allow', reducedMotion: 'no-preference' });

type Figures = Pick<GameRecord, 'win' | 'lose' | 'draw' | 'player_score' | 'computer_score'>;

/** Checks the result screen, and returns what the one match should have put in the record. */
async function expectResult(player: Player): Promise<Figures> {
  const { you, result, seats, view } = player.match;
  const { winners, scores, reason } = result as MatchResult;
  const won = winners.includes(you as number);
  const outcome = winners.length === 0 ? 'draw' : won ? 'win' : 'loss';

  expect(reason).toBe('rules');
  await expect(player.heading(player.t.result[outcome])).toBeVisible();
  await expect(player.dialog.getByRole('listitem').locator('strong')).toHaveText(
    scores.map(String),
  );
  await expectBoardToShow(player, view);
  return {
    win: Number(outcome === 'win'),
    lose: Number(outcome === 'loss'),
    draw: Number(outcome === 'draw'),
    player_score: scores[you as number] as number,
    computer_score: scores[seats.findIndex(({ bot }) => bot)] ?? 0,
  };
}

async function expectRecordScreen({ page, t }: Player, figures: Figures): Promise<void> {
  await page.goto('/record');
  const record = page.getByRole('region', { name: /^(Forest Ambush|森林伏兵)$/ });
  await expect(record.locator('.counts li')).toHaveText([
    `${figures.win} ${t.record.wins}`,
    `${figures.lose} ${t.record.losses}`,
    `${figures.draw} ${t.record.draws}`,
  ]);
  await expect(record.locator('.totals li')).toHaveText([
    `${t.record.myPoints} ${figures.player_score}`,
    ...(figures.computer_score ? [`${t.record.computerPoints} ${figures.computer_score}`] : []),
  ]);
  await expect(page.getByRole('region', { name: t.record.recent }).getByRole('link')).toHaveCount(
    1,
  );
}

async function expectAdminToSee(
  server: TestServer,
  token: string,
  nickname: string,
  figures: Figures,
): Promise<void> {
  type Users = { items: { nickname: string; records: GameRecord[] }[] };
  const { items } = await server.call<Users>('/admin/users', token);
  const records = items.find((user) => user.nickname === nickname)?.records;
  expect(records?.find(({ game }) => game === 'forest-ambush')).toMatchObject(figures);
}

test(
  'two people register, meet by link and finish a game',
  { tag: '@database' },
  async ({ server, newPlayer }) => {
    const [host, friend] = [await newPlayer(), await newPlayer({ locale: 'zh-CN' })];
    const admin = await server.administrator();
    const stats = (): Promise<object> => server.call('/admin/stats', admin);

    await host.enter('register', 'Maple');
    await host.create('friend', 'Dusk');
    await friend.page.goto(await host.field('Invitation link').inputValue());
    await expect(friend.heading('Maple邀请你一起玩！')).toBeVisible();
    await friend.press('注册');
    await friend.submitAccount('register', '小松鼠');
    await friend.press('加入对局');
    await Promise.all([host.skipSpinner(), friend.skipSpinner()]);
    await expect
      .poll(stats)
      .toMatchObject({ users: 3, online: 2, matches_live: 1, matches_finished: 0 });

    await playToTheEnd(host, friend);

    for (const [player, nickname] of [
      [host, 'Maple'],
      [friend, '小松鼠'],
    ] as const) {
      const figures = await expectResult(player);
      await expectRecordScreen(player, figures);
      await expectAdminToSee(server, admin, nickname, figures);
    }
    await expect
      .poll(stats)
      .toMatchObject({ users: 3, online: 2, matches_live: 0, matches_finished: 1 });
  },
);

test(
  'a guest finishes a game against the computer, and keeps the record on registering',
  { tag: '@database' },
  async ({ server, player }) => {
    await player.page.goto('/');
    await player.press('Play as guest');
    await expect(player.page.getByText('Guest', { exact: true })).toBeVisible();
    await player.start('bot', 'Easy');

    await playToTheEnd(player);

    const figures = await expectResult(player);
    await expectRecordScreen(player, figures);
    await player.press('Register');
    await player.submitAccount('register', 'Bramble');
    await expect(player.control('My public profile')).toBeVisible();
    await expectRecordScreen(player, figures);
    const admin = await server.administrator();
    await expectAdminToSee(server, admin, 'Bramble', figures);
    await expect
      .poll(() => server.call('/admin/stats', admin))
      .toMatchObject({ users: 2, matches_live: 0, matches_finished: 1 });
  },
);

test('a whole game with a mouse, then a rematch', { tag: '@desktop' }, async ({ player }) => {
  await player.start('bot', 'Dusk');
  await playToTheEnd(player);
  await expectResult(player);

  const finished = player.page.url();
  await player.press('Play again');
  await expect(player.page).not.toHaveURL(finished);
  await player.skipSpinner();
  await expect(player.prompt).toContainText('Your turn!');
  expect(player.match).toMatchObject({ options: { rules: 'dusk' }, view: { captured: [] } });
});
