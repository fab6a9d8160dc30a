import type { Page } from '@playwright/test';
import type { Match, Tournament } from '../src/api/types';
import { en as clubs } from '../src/clubs/common/words.en';
import { en as t } from '../src/i18n/en';
import { en as words } from '../src/tournaments/words.en';
import { ApiPlayer } from './support/api-player';
import { bringOnline, scan, TEACHER } from './support/classroom';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';

const LAPTOP = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };
const NAMES = [
  'Ada Okafor',
  'Li Wei',
  'Li Wei',
  ...Array.from({ length: 21 }, (_, index) => `Pupil ${index + 4}`),
];
const PASTED = ['Name', ...NAMES.map((name, index) => `${index + 1}. ${name}`), ''].join('\r\n');

/** Counts the taps on a page through its reloads, and the calls of its printer. */
async function countTaps(page: Page): Promise<{ taps: number; prints: number }> {
  const counts = { taps: 0, prints: 0 };
  await page.exposeFunction('count', (what: 'taps' | 'prints') => (counts[what] += 1));
  await page.addInitScript(`
    addEventListener('pointerup', () => count('taps'), true);
    print = () => count('prints');`);
  return counts;
}

async function sheetsOf(page: Page): Promise<number> {
  const pdf = await page.pdf({
    format: 'A4',
    margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' },
  });
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

/** Both move once, so that the game counts, and then the one who is not `winner` resigns. */
async function playOut(id: string, players: ApiPlayer[], winner: ApiPlayer): Promise<void> {
  const { seats } = await winner.call<Match>(`/matches/${id}`);
  const seated = seats.flatMap(({ user_id }) => players.filter((player) => player.id === user_id));
  for (const [seat, player] of seated.entries()) await player.act(id, `h${8 + seat}`);
  await seated.find((player) => player !== winner)?.command(id, 'resign');
}

function tableOf(player: Player): string {
  return new URL(player.page.url()).pathname.replace('/match/', '');
}

test('a teacher goes from a pasted list to a podium and certificates', async ({
  server,
  newPlayer,
}, info) => {
  const [teacher, ada, classroom] = [await newPlayer(LAPTOP), await newPlayer(), await newPlayer()];
  const { page } = teacher;
  const counts = await countTaps(page);
  await server.register(TEACHER);
  await teacher.enter('sign-in', TEACHER);
  counts.taps = 0;
  let ownMs = 0;
  async function asTeacher(work: () => Promise<void>): Promise<void> {
    const began = performance.now();
    await work();
    ownMs += performance.now() - began;
  }

  await asTeacher(async () => {
    await teacher.press(t.clubs.title, clubs.mine.make);
    await teacher.submit({ [clubs.mine.name]: 'Class 3B' }, clubs.mine.make);
    await teacher.press(clubs.add.title);
    await teacher.submit({ [clubs.add.names]: PASTED }, clubs.add.check);
    await expect(page.getByText(clubs.add.heading('Name'))).toBeVisible();
    await expect(page.getByText(clubs.add.repeated, { exact: true })).toHaveCount(2);
    await teacher.press(clubs.add.create(24), clubs.print);
  });
  const codes = await page.locator('.code').allInnerTexts();
  expect(new Set(codes).size).toBe(24);
  page.once('dialog', (leaving) => void leaving.accept());
  await page.reload();
  await expect(page.locator('.code')).toHaveText(codes);
  expect(await sheetsOf(page), 'eight cards on a sheet').toBe(3);

  await ada.page.goto(await scan(page.getByRole('img', { name: clubs.cards.qr('Ada Okafor') })));
  await expect(ada.control('Class 3B')).toBeVisible();
  expect(ada.page.url()).not.toContain('#');
  const { user } = await ada.session();
  const champion = ApiPlayer.as(server, await ada.session());
  const players = [champion, ...(await bringOnline(server, classroom, codes.slice(1)))];

  await asTeacher(async () => {
    await teacher.press(clubs.cards.done, clubs.cards.wipe, words.make.title);
    await teacher.press('Gomoku', '2', clubs.terms.change, t.newMatch.time(5), words.make.create);
    await teacher.press(words.organise.enterOnline(24), words.organise.start);
    // The start redraws the card, which moves the buttons below it.
    await expect(teacher.control(words.organise.pause)).toBeVisible();
    await teacher.press(words.projector.title);
  });
  expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain('Ada');
  const rows = page.getByRole('list', { name: words.standings.title }).getByRole('listitem');
  await expect(rows).toHaveCount(24);
  await expect(rows.last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('main')).toContainText(user.nickname);
  await expect(page.locator('main')).not.toContainText('Ada');

  const path = new URL(page.url()).pathname.replace('/projector', '');
  async function playRound(round: number): Promise<void> {
    const { pairings } = await champion.call<Tournament>(path);
    for (const { match, user_ids } of pairings.filter((pairing) => pairing.round === round)) {
      const winner = players.find(({ id }) => user_ids.includes(id));
      if (match && winner) await playOut(match, players, winner);
    }
  }

  // The banner calls her from the home screen, and the result takes her on by itself.
  await ada.touch(ada.banner.getByRole('link'));
  await ada.untilMatch(({ status }) => status === 'playing');
  const firstTable = tableOf(ada);
  await playRound(1);
  await expect(ada.control(t.result.toTournament)).toBeVisible();
  await expect(ada.control(t.result.rematch)).toBeHidden();
  await expect.poll(() => tableOf(ada)).not.toBe(firstTable);
  await ada.untilMatch(({ id }) => id !== firstTable);
  await playRound(2);

  const podium = page.getByRole('list', { name: words.podium.title });
  await expect(podium).toBeVisible();
  await asTeacher(async () => {
    await teacher.press(t.common.back, words.certificate.all, clubs.print);
  });
  await expect(page.getByRole('article').filter({ hasText: 'Li Wei' })).toHaveCount(2);
  expect(await sheetsOf(page)).toBe(24);
  expect(counts).toEqual({ taps: 21, prints: 2 });
  info.annotations.push({
    type: 'teacher',
    description: `${counts.taps} taps, ${(ownMs / 1000).toFixed(1)} s`,
  });

  await ada.press(t.result.toTournament, words.certificate.mine);
  await expect(ada.page.getByRole('article')).toHaveCount(1);
  await expect(ada.page.getByRole('article')).toContainText(user.nickname);
  await expect(ada.page.getByRole('article')).toContainText(words.points('2'));
});

test('a guest enters an open arena by its link, is taken to the game, leaves and comes back', async ({
  server,
  newPlayer,
}) => {
  const [organiser, guest] = [await newPlayer(), await newPlayer()];
  await organiser.enter('register', 'Bramble');
  await organiser.press(
    t.clubs.title,
    words.make.open,
    'Gomoku',
    words.make.formats.arena,
    words.make.create,
  );
  const link = await scan(organiser.page.getByRole('img', { name: words.share.qr }));
  const path = new URL(link).pathname;

  await guest.page.goto(link);
  await expect(guest.page.getByText(/^Gomoku · .* · Freestyle · /)).toBeVisible();
  await guest.press(t.join.asGuest);
  await (await ApiPlayer.register(server, 'Moss')).call(`${path}/join`, {});

  await organiser.press(words.organise.start);
  await expect(guest.page).toHaveURL(/\/match\//);
  await guest.untilMatch(({ status }) => status === 'playing');
  await organiser.press(words.organise.pause);
  await expect(organiser.heading(words.status.paused)).toBeVisible();
  await organiser.press(words.organise.remove);
  await organiser.touch(organiser.page.getByRole('checkbox', { name: 'Moss' }));
  await organiser.press(words.organise.remove);
  await expect(guest.page.getByText(t.result.byOrganiser)).toBeVisible();

  await guest.press(t.result.toTournament, words.entry.leave, words.entry.leave);
  await expect(guest.control(words.entry.back)).toBeVisible();
  await guest.page.goto('/');
  await guest.touch(guest.page.getByRole('link', { name: t.clubs.entry.withdrawn }));
  await guest.press(words.entry.back);
  await expect(guest.page.getByText(words.entry.waiting)).toBeVisible();
  await organiser.press(words.organise.end, words.organise.end);
  const podium = guest.page.getByRole('list', { name: words.podium.title });
  await expect(podium).toContainText((await guest.session()).user.nickname);
});
