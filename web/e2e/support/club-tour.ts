/** The part of the tour that walks through clubs, pupils' cards and a tournament. */

import { expect } from '@playwright/test';
import { GomokuPlayer } from './gomoku';
import type { Player } from './player';
import type { Checkpoint } from './tour';
import { wordsOf } from './words';

const NAMES = ['Name', 'Ada Okafor', '王小明', 'Maximilian Featherstonehaugh', '王小明'];

/** Both begin registered. `pupil` ends as a child whose account a parent has taken over. */
export async function tourClubs(
  teacher: Player,
  pupil: Player,
  checkpoint: Checkpoint,
  pupilCheckpoint: Checkpoint,
): Promise<void> {
  const code = await tourNewClass(teacher, checkpoint);
  await tourJoining(teacher, pupil, code, checkpoint, pupilCheckpoint);
  await tourTournament(teacher, pupil, checkpoint, pupilCheckpoint);
  await tourRecords(teacher, pupil, checkpoint, pupilCheckpoint);
  await tourOpenArena(teacher, checkpoint);
}

/** Gives the first pupil's code. */
async function tourNewClass(teacher: Player, checkpoint: Checkpoint): Promise<string> {
  const { page, t } = teacher;
  const { clubs } = wordsOf(teacher);
  await page.goto('/clubs');
  await checkpoint('clubs', teacher.control(clubs.mine.make));
  await teacher.press(clubs.mine.make);
  await teacher.submit(
    { [clubs.mine.name]: t.app.name === 'Ambush' ? 'Class 3B' : '三年级二班' },
    clubs.mine.make,
  );
  await checkpoint('club-empty', page.getByText(clubs.club.empty));
  await teacher.press(clubs.add.title);
  await checkpoint('club-add', teacher.field(clubs.add.names));
  await teacher.submit({ [clubs.add.names]: NAMES.join('\n') }, clubs.add.check);
  await checkpoint('club-add-check', teacher.control(clubs.add.edit));
  await teacher.press(clubs.add.create(4));
  await checkpoint('club-cards', teacher.control(clubs.print));
  const code = await page.locator('.code').first().innerText();
  await teacher.press(clubs.cards.done, clubs.cards.wipe);
  return code;
}

async function tourJoining(
  teacher: Player,
  pupil: Player,
  code: string,
  checkpoint: Checkpoint,
  pupilCheckpoint: Checkpoint,
): Promise<void> {
  const { t } = teacher;
  const { clubs, pupils } = wordsOf(teacher);
  await teacher.press(clubs.settings.title);
  await checkpoint('club-settings', teacher.control(clubs.settings.close));
  await pupil.page.goto(await teacher.field(clubs.settings.code.link).inputValue());
  await pupilCheckpoint('club-join', pupil.control(clubs.join.button));
  await pupil.press(clubs.join.button);
  await pupilCheckpoint('club-member', pupil.heading(clubs.club.joined));
  await pupil.page.goto('/card');
  await pupilCheckpoint('card', pupil.field(pupils.card.code));
  await pupil.submit({ [pupils.card.code]: code }, pupils.card.enter);
  await pupilCheckpoint('card-signs-out', pupil.dialog);
  await pupil.press(pupils.card.enter, t.clubs.changePupil);
  await pupilCheckpoint('card-tablet', pupil.heading(pupils.card.who));
  await pupil.press(t.common.back, t.friends.title);
  await pupilCheckpoint('club-classmates', pupil.heading(clubs.club.classmates));
  await pupil.press(t.common.back);

  await teacher.press(t.common.back);
  await checkpoint('club', teacher.heading(clubs.club.online(1, 5)));
  await teacher.press(clubs.seat.title, clubs.seat.ways.chosen);
  await teacher.touch(teacher.page.getByRole('checkbox', { name: 'Ada' }));
  await checkpoint('club-seat', teacher.control(clubs.seat.go(1)));
  await teacher.press(clubs.seat.go(1));
  await checkpoint('club-boards', teacher.page.getByRole('link', { name: 'Ada' }));
  await teacher.touch(teacher.page.getByRole('link', { name: 'Ada' }));
  await checkpoint('spectator', teacher.page.getByText(t.table.watching));
  await teacher.press(t.common.back, clubs.boards.endAll, clubs.boards.endAll);
  await teacher.page.getByText(clubs.boards.none).waitFor();
  await teacher.press(t.common.back);
}

async function tourTournament(
  teacher: Player,
  pupil: Player,
  checkpoint: Checkpoint,
  pupilCheckpoint: Checkpoint,
): Promise<void> {
  const { page, t } = teacher;
  const { clubs, tournaments } = wordsOf(teacher);
  await teacher.press(tournaments.make.title);
  await teacher.touch(page.getByRole('radio', { name: /Gomoku|五子棋/ }));
  await checkpoint('tournament-new', teacher.control(tournaments.make.create));
  await teacher.press(tournaments.make.create);
  await checkpoint('tournament-waiting', teacher.control(tournaments.organise.enterOnline(1)));
  await pupil.page.goto('/');
  const invitation = pupil.page.getByRole('link', { name: t.clubs.entry.open });
  await pupilCheckpoint('home-pupil', invitation);
  await pupil.touch(invitation);
  await pupil.press(tournaments.entry.join);
  await pupilCheckpoint('tournament-entered', pupil.page.getByText(tournaments.entry.waiting));
  await teacher.press(tournaments.entry.playToo, tournaments.organise.start);
  for (const player of [teacher, pupil]) {
    await expect(player.page).toHaveURL(/\/match\//);
    await player.untilMatch(({ tournament }) => Boolean(tournament));
  }
  const [black, white] = teacher.match.you === 0 ? [teacher, pupil] : [pupil, teacher];
  await new GomokuPlayer(black).type('h8');
  await new GomokuPlayer(white).type('h9');
  await teacher.press(t.common.back);
  await checkpoint('tournament-running', teacher.heading(tournaments.standings.title));
  await teacher.press(tournaments.organise.remove);
  await checkpoint('tournament-remove', page.getByText(tournaments.organise.removeNote));
  await teacher.press(t.common.cancel, clubs.boards.title);
  await checkpoint('tournament-boards', teacher.heading(clubs.boards.title));
  await page.goto(`/match/${teacher.match.id}`);
  await teacher.resign();
  await pupilCheckpoint('tournament-result', pupil.control(t.result.toTournament));
  await teacher.press(t.result.toTournament);
  await checkpoint('tournament-podium', page.getByRole('list', { name: tournaments.podium.title }));
  await teacher.press(tournaments.projector.title);
  await checkpoint('tournament-projector', teacher.control(tournaments.projector.realNames));
  await teacher.press(t.common.back, tournaments.certificate.all);
  await checkpoint('tournament-certificates', page.getByRole('article').first());
}

async function tourRecords(
  teacher: Player,
  pupil: Player,
  checkpoint: Checkpoint,
  pupilCheckpoint: Checkpoint,
): Promise<void> {
  const { page, t } = teacher;
  const { clubs, pupils } = wordsOf(teacher);
  const items = [{ game: 'gomoku', kind: 'rung', id: 'rung1', stars: 2 }];
  const headers = { Authorization: `Bearer ${(await pupil.session()).access_token}` };
  await pupil.page.request.post('/api/v1/me/progress', { data: { items }, headers });
  await page.goto('/');
  await teacher.touch(page.locator('a[href^="/clubs/"]'));
  await teacher.press(clubs.log.title);
  await checkpoint('club-log', page.getByText(clubs.log.actions.create_club));
  await teacher.press(t.common.back, clubs.cards.title);
  await checkpoint('club-cards-replace', teacher.control(clubs.tickAll));
  await teacher.press(t.common.back, clubs.report.title);
  await checkpoint('club-results', page.getByRole('table'));
  await teacher.press('Ada Okafor');
  await checkpoint('club-pupil', page.getByText(clubs.member.weeks));
  await teacher.press(clubs.handOver.title, clubs.handOver.make);
  await checkpoint('club-hand-over', page.getByRole('img', { name: clubs.handOver.qr }));
  await pupil.page.goto(await teacher.field(clubs.handOver.link).inputValue());
  await pupilCheckpoint('hand-over', pupil.control(pupils.handOver.take));
}

async function tourOpenArena(organiser: Player, checkpoint: Checkpoint): Promise<void> {
  const { make, share } = wordsOf(organiser).tournaments;
  await organiser.page.goto('/clubs');
  await organiser.press(make.open, make.formats.arena);
  await checkpoint('arena-new', organiser.page.getByText(make.notes.arena));
  await organiser.press(make.create);
  await checkpoint('arena', organiser.page.getByRole('img', { name: share.qr }));
}
