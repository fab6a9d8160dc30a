import type { Route } from '@playwright/test';
import { en as admin } from '../src/admin/common/words.en';
import type { Club, MatchSummary } from '../src/api/types';
import { en as account } from '../src/account/words.en';
import { en as challenges } from '../src/challenges/words.en';
import { en as words } from '../src/clubs/common/words.en';
import { en as t } from '../src/i18n/en';
import { en as parents } from '../src/parents/words.en';
import { en as pupils } from '../src/pupils/words.en';
import { en as replay } from '../src/replay/words.en';
import { ApiPlayer } from './support/api-player';
import { bringOnline, makeClass, scan, TEACHER } from './support/classroom';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';
import { recordTraffic } from './support/secrets';
import { ADMINISTRATOR, PASSWORD } from './support/server';

/** A JSON string that is a card of Dou Dizhu, or a run of them. */
const CARDS = /"(?:play:)?(?:[2-9TJQKA][shdc])+"/;

function expectSignedIn(player: Player, nickname = ''): Promise<void> {
  return expect(player.page.locator('a.me')).toContainText(nickname);
}

test('a shared tablet changes pupil in two taps, and keeps their stars apart', async ({
  server,
  player: tablet,
}) => {
  const { club, cards, leader } = await makeClass(server, ['Ada Okafor', 'Ben Stone']);
  const [ada, ben] = cards;
  if (!ada || !ben) throw new Error('Two cards were asked for.');
  const { page } = tablet;
  tablet.allowError(/status of 40[14]/);

  // A guest types the card into Use a code, and is warned.
  const guest = await tablet.becomeGuest();
  await tablet.press(t.join.title);
  await tablet.submit({ [t.join.code]: ada.sign_in_code.toLowerCase() }, t.join.find);
  await tablet.press(t.clubs.card);
  await expect(tablet.dialog).toContainText(pupils.replacesGuest(guest.user.nickname));
  await tablet.press(pupils.card.enter);
  await expectSignedIn(tablet, ada.nickname);

  // She earns stars that cannot be sent yet.
  await page.evaluate((id) => {
    localStorage['ambush.progress'] = JSON.stringify({
      stars: { [id]: { 'gomoku/rung/rung1': 3 } },
    });
  }, ada.user_id);
  // A cut connection would make the offline notice come and go, and move buttons under a tap.
  tablet.allowError(/status of 503/);
  await page.route('**/me/progress', (route) =>
    route.fulfill({ status: 503, json: { code: 'unavailable' } }),
  );
  await page.reload();
  await tablet.press(t.clubs.changePupil);
  await tablet.submit({ [pupils.card.code]: 'AAAAA AAAAA' }, pupils.card.enter);
  await expect(page.getByText(pupils.card.wrong)).toBeVisible();
  await tablet.submit({ [pupils.card.code]: ben.sign_in_code }, pupils.card.enter);
  await expectSignedIn(tablet, ben.nickname);
  await page.unroute('**/me/progress');
  await Promise.all([page.waitForResponse('**/me/progress'), page.reload()]);
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toMatch(
    /Okafor|Stone/,
  );

  await tablet.press(t.clubs.changePupil, ada.nickname);
  await expectSignedIn(tablet, ada.nickname);
  async function starsOf(user: string): Promise<unknown[]> {
    return (await leader.call<{ items: unknown[] }>(`/clubs/${club.id}/members/${user}/progress`))
      .items;
  }
  await expect.poll(() => starsOf(ada.user_id)).toHaveLength(1);
  expect(await starsOf(ben.user_id)).toEqual([]);

  await tablet.press(t.friends.title, challenges.play, challenges.send);
  await expect(page.getByText(challenges.mayLeave)).toBeVisible();

  await leader.call(`/clubs/${club.id}/cards`, { user_ids: [ben.user_id] });
  await page.goto('/card');
  await tablet.press(ben.nickname);
  await expect(page.getByText(pupils.card.replaced(ben.nickname))).toBeVisible();
  await expect(tablet.control(ben.nickname)).toBeHidden();

  // She signs out with no PIN, and the tablet is told to forget her.
  await page.goto('/account');
  await tablet.press(t.account.signOut);
  await expect(tablet.control(t.home.guest)).toBeVisible();
  await page.goto('/card');
  await tablet.press(pupils.card.edit, pupils.card.forgetOne(ada.nickname), pupils.card.forget);
  await expect(tablet.heading(pupils.card.who)).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain(
    ada.sign_in_code,
  );
});

test('a leader seats everyone, sees the boards with no secret, ends them and reviews a game', async ({
  server,
  newPlayer,
}) => {
  const { club, cards, leader } = await makeClass(server, [
    'Ada',
    'Ben',
    'Cy',
    'Di',
    'Eve',
    'Flo',
    'Gus',
  ]);
  const [teacher, ada, classroom] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const codes = cards.map(({ sign_in_code }) => sign_in_code);
  const [ben, cy] = await bringOnline(server, classroom, codes.slice(1, 6));
  if (!ben || !cy) throw new Error('Five pupils were signed in.');
  await ada.page.goto(`/card#${codes[0]}`);
  const heard = recordTraffic(teacher.page);
  await teacher.enter('sign-in', TEACHER);

  await teacher.press(club.name, words.seat.title, 'Dou Dizhu', words.seat.go(6));
  const boards = teacher.page.getByRole('list', { name: words.boards.title });
  await expect(boards.getByRole('link')).toHaveCount(2);
  await expect(boards.getByRole('link', { name: 'Ada' })).toHaveCount(1);
  await ada.touch(ada.banner.getByRole('link'));
  await ada.untilMatch(({ view }) => Boolean(view));
  expect(JSON.stringify(ada.match.view), 'the search can find a hand').toMatch(CARDS);
  const messages = await Promise.all(heard);
  expect(messages.filter((message) => message.includes('"view":{')).length).toBeGreaterThanOrEqual(
    2,
  );
  expect(messages.join()).not.toMatch(CARDS);

  await teacher.press(words.boards.endAll, words.boards.endAll);
  await expect(ada.page.getByText(t.result.byLeader)).toBeVisible();

  // She is called from that finished table, even to a game against the computer.
  await leader.call(`/clubs/${club.id}/matches`, { game: 'gomoku', user_ids: [cards[0]?.user_id] });
  await expect(ada.banner).toContainText('Gomoku');

  await teacher.press(words.seat.title, 'Gomoku', words.seat.ways.chosen);
  for (const name of ['Cy', 'Ben'])
    await teacher.touch(teacher.page.getByRole('checkbox', { name: new RegExp(`^${name} `) }));
  await teacher.press(words.seat.go(2));
  const board = boards
    .getByRole('listitem')
    .filter({ has: teacher.page.getByRole('link', { name: 'Cy vs Ben' }) });
  await board.waitFor();
  const { items } = await ben.call<{ items: MatchSummary[] }>('/me/matches?status=playing');
  const id = items[0]?.id ?? '';
  await cy.act(id, 'h8');
  await ben.act(id, 'a1');
  await expect(board.locator('.stone')).toHaveCount(2);
  await ben.command(id, 'resign');

  await teacher.press(t.common.back, words.report.title);
  await expect(
    teacher.page.getByRole('row', { name: /^Cy / }).getByRole('cell').first(),
  ).toHaveText('1');
  expect(await teacher.download(teacher.control(words.report.tables.members))).toContain('Gus');
  await teacher.press('Ben');
  const [review] = await Promise.all([
    teacher.page.waitForResponse(/\/review/),
    teacher.press(t.result.review),
  ]);
  expect(await review.json()).toMatchObject({ seat: 1 });
  await expect(teacher.heading(replay.review.chances)).toBeVisible();
});

test('a parent takes an account over, and the child joins another club with the PIN', async ({
  server,
  newPlayer,
}) => {
  const { club, cards, leader } = await makeClass(server, ['Ada Okafor']);
  const nickname = cards[0]?.nickname ?? '';
  const [teacher, parent] = [await newPlayer(), await newPlayer()];
  await teacher.enter('sign-in', TEACHER);
  await teacher.press(club.name);
  await teacher.touch(teacher.page.getByRole('link', { name: 'Ada Okafor' }));
  await teacher.press(words.handOver.title, words.handOver.make);
  const link = await scan(teacher.page.getByRole('img', { name: words.handOver.qr }));

  const secrets = {
    [account.details.newPassword]: PASSWORD,
    [parents.pin.new]: '2468',
    [parents.pin.again]: '2468',
  };
  await parent.page.goto(link);
  await parent.submit(secrets, pupils.handOver.take);
  await expect(parent.heading(nickname)).toBeVisible();
  const { user } = await server.signIn(nickname);
  expect(user.child_mode).toBe(true);
  expect(user.pupil).toBeUndefined();

  const other = await ApiPlayer.register(server, 'Mr Birch');
  const chess = await other.call<Club>('/clubs', { name: 'Board Club' });
  await parent.press(t.common.home, t.join.title);
  await parent.submit({ [t.join.code]: chess.code ?? '' }, t.join.find);
  await expect(parent.page.getByText(words.join.seen)).toBeVisible();
  await parent.submit({ [parents.pin.label]: '2468' }, words.join.button);
  await expect(parent.heading(words.club.joined)).toBeVisible();

  // A card cannot be used to get out of child mode without the PIN.
  parent.allowError(/status of 4\d\d/);
  const { items } = await leader.call<{ items: typeof cards }>(`/clubs/${club.id}/members`, {
    names: 'Ben',
  });
  await parent.page.goto(`/card#${items[0]?.sign_in_code}`);
  await parent.submit({ [parents.pin.label]: '1111' }, pupils.card.enter);
  await expect(parent.dialog).toContainText(t.errors.fields.pin.wrong_pin);
  expect((await parent.session()).user.id).toBe(user.id);

  await parent.page.goto(`/clubs/${chess.id}`);
  await parent.press(words.club.leave, words.club.leave);
  await expect(parent.page.getByRole('link', { name: club.name })).toBeVisible();
  await expect(parent.page.getByRole('link', { name: 'Board Club' })).toBeHidden();
});

test('the buttons under what a pupil has done are not offered until they stay in place', async ({
  server,
  player: teacher,
}) => {
  const { club, cards } = await makeClass(server, ['Ada Okafor']);
  const { page } = teacher;
  await teacher.enter('sign-in', TEACHER);
  const handOver = teacher.control(words.handOver.title);

  for (const [slow, quickHeading] of [
    ['progress', words.member.games],
    ['matches', words.member.stars],
  ] as const) {
    const held: Route[] = [];
    await page.route(`**/members/*/${slow}*`, (route) => void held.push(route), { times: 1 });
    await page.goto(`/clubs/${club.id}/members/${cards[0]?.user_id}`);
    await expect(page.getByText(quickHeading, { exact: true })).toBeAttached();
    await expect.poll(() => held.length).toBe(1);
    await expect(handOver).toBeHidden();
    await held[0]?.continue();
    await expect(handOver).toBeVisible();
  }
});

test('an administrator keeps clubs for those whom they name', async ({ server, newPlayer }) => {
  await server.administrator();
  const [ranger, teacher] = [await newPlayer(), await newPlayer()];
  await ranger.enter('sign-in', ADMINISTRATOR);
  await ranger.page.goto('/admin/site');
  await ranger.press(admin.site.fields.anyone_makes_clubs, admin.site.save);
  await expect(ranger.page.getByText(admin.site.saved, { exact: true })).toBeVisible();

  await teacher.enter('register', TEACHER);
  await teacher.press(t.clubs.title);
  await expect(teacher.page.getByText(t.errors.reasons.not_club_maker)).toBeVisible();

  await ranger.page.goto(`/admin/users/${(await teacher.session()).user.id}`);
  await ranger.press(admin.actions.allowClubs, admin.actions.allowClubs);
  await expect(ranger.page.getByText(admin.users.clubMaker, { exact: true })).toBeVisible();
  await teacher.page.reload();
  await expect(teacher.control(words.mine.make)).toBeVisible();
});

test('a lost answer makes no class twice, and a pupil is told when the card or the club is gone', async ({
  server,
  newPlayer,
}) => {
  const { club } = await makeClass(server, ['Ada']);
  const [teacher, ben] = [await newPlayer(), await newPlayer()];
  const { page } = teacher;
  teacher.allowError(/ERR_FAILED|status of 404/);
  ben.allowError(/status of 401/);
  await teacher.enter('sign-in', TEACHER);
  await teacher.press(club.name, words.add.title);
  await teacher.submit({ [words.add.names]: 'Ben\nAda' }, words.add.check);
  await expect(page.getByText(words.add.inClub)).toHaveCount(1);
  await page.route('**/members', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    await route.abort();
  });
  await teacher.press(words.add.create(2));
  await expect(page.getByText(t.errors.codes.network)).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await teacher.press(words.add.check, words.add.create(2));
  const code = page.getByRole('listitem').filter({ hasText: 'Ben' }).locator('.code');
  await ben.page.goto('/card');
  await ben.submit({ [pupils.card.code]: await code.innerText() }, pupils.card.enter);
  await teacher.press(words.cards.done, words.cards.wipe);
  await expect(teacher.heading(words.club.online(1, 3))).toBeVisible();

  await teacher.touch(page.getByRole('link', { name: /^Ben / }));
  await teacher.press(words.cards.replaceOne, words.cards.replaceOne);
  await expect(ben.page.getByText(account.pupil.ended)).toBeVisible();
  await ben.press(t.clubs.card);
  await ben.submit({ [pupils.card.code]: await code.innerText() }, pupils.card.enter);
  await ben.press(club.name);

  await teacher.press(words.cards.done, words.cards.wipe);
  await page.goto(`/clubs/${club.id}/settings`);
  await teacher.press(words.settings.close, words.settings.closePupils(3), words.settings.close);
  await expect(page.getByText(words.mine.intro)).toBeVisible();
  await expect(ben.page.getByText(account.pupil.ended)).toBeVisible();
  await page.goto(`/clubs/${club.id}`);
  await expect(page.getByText(words.missing)).toBeVisible();
});
