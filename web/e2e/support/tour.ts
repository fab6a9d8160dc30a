/** A walk through every screen, shared by the audit and the screenshots. */

import { expect, type Locator } from '@playwright/test';
import { readMove } from '../../src/games/forest-ambush/model';
import { tourClubs } from './club-tour';
import { DouDizhuPlayer } from './dou-dizhu';
import { FantasyKillPlayer } from './fantasy-kill';
import { flipUntil, playTurns, TUTORIAL, whoseTurn } from './forest-ambush';
import { GomokuPlayer } from './gomoku';
import type { GameId, Player } from './player';
import { wordsOf } from './words';

/** Called at each screen, once `proof` that it is the right one has appeared. */
export type Checkpoint = (screen: string, proof: Locator) => Promise<void>;

export async function tour(
  me: Player,
  friend: Player,
  visit: (screen: string, player: Player) => Promise<void>,
): Promise<void> {
  const checkpointOf =
    (player: Player): Checkpoint =>
    async (screen, proof) => {
      await expect(proof, screen).toBeVisible();
      await visit(screen, player);
    };
  await tourGuides(me, checkpointOf(me));
  await tourMenus(me, checkpointOf(me));
  await tourOnePhone(me, checkpointOf(me));
  await tourWithFriend(me, friend, checkpointOf(me), checkpointOf(friend));
  await tourComputer(me, checkpointOf(me));
  await tourGomoku(me, checkpointOf(me));
  await tourDouDizhu(me, friend, checkpointOf(me));
  await tourFantasyKill(me, checkpointOf(me));
  await tourMeeting(me, friend, checkpointOf(me));
  await tourFriends(me, friend, checkpointOf(me), checkpointOf(friend));
  await tourPuzzles(me, checkpointOf(me));
  await tourClubs(me, friend, checkpointOf(me), checkpointOf(friend));
}

async function tourFriends(
  me: Player,
  friend: Player,
  checkpoint: Checkpoint,
  friendCheckpoint: Checkpoint,
): Promise<void> {
  const { page, t } = me;
  const { challenges, friends, notifications } = wordsOf(me);
  await page.goto('/friends');
  await me.press(friends.addOne);
  await checkpoint('friend-code', page.getByRole('img', { name: friends.code.qr }));
  await friend.page.goto(await me.field(friends.code.link).inputValue());
  await friendCheckpoint('friend-link', friend.control(friends.add));
  await friend.press(friends.add);
  await me.touch(me.banner.getByRole('link'));
  await checkpoint('friend-request', me.control(friends.decline));
  await me.press(friends.accept);
  await checkpoint('friends', me.control(friends.mayWatch));
  await me.press(challenges.play);
  await checkpoint('challenge-form', me.control(challenges.send));
  await me.press(challenges.send);
  await checkpoint('challenge-sent', page.getByText(challenges.mayLeave));

  await friend.page.goto('/inbox');
  const news = friend.page.getByRole('link', { name: t.calls.challenge('') });
  await friendCheckpoint('inbox', news);
  await friend.touch(news);
  await friendCheckpoint('challenge', friend.page.getByText(challenges.score.mine));
  await friend.press(challenges.decline, notifications.push.open);
  await friendCheckpoint('notifications', friend.page.locator('main > .card'));
  await page.goto(`/friends/${(await friend.session()).user.id}`);
  await checkpoint('friend', me.control(challenges.sameAgain));
}

async function tourPuzzles(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { puzzles, study } = wordsOf(me);
  await me.page.goto('/games/gomoku/puzzles');
  await checkpoint('puzzles', me.heading(puzzles.byGrade));
  await me.press(puzzles.next);
  await checkpoint('puzzle', me.control(puzzles.hint));
  await me.press(me.t.common.back, puzzles.openRecord, study.record.open);
  await checkpoint('open-record', me.page.getByText(study.record.problems.empty));
  await me.press(study.record.empty);
  await checkpoint('gomoku-empty-board', me.control(study.takeBack));
  for (const game of ['forest-ambush', 'dou-dizhu', 'fantasy-kill']) {
    await me.page.goto(`/games/${game}/puzzles/next`);
    await checkpoint(`${game}-puzzle`, me.control(puzzles.hint));
  }
}

async function tourGuides(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t, words } = me;
  const { courses, lessons } = wordsOf(me);
  await page.goto('/');
  await checkpoint('welcome', me.control(t.home.guest));
  await me.open('forest-ambush', t.home.help);
  await checkpoint('help', me.heading(words.chart.title));
  await me.press(t.home.tutorial);
  for (const { id, action } of TUTORIAL.steps) {
    if (id === 'capture')
      await checkpoint('tutorial', page.getByText(words.tutorial.lessons[id].task));
    await me.point('c3').waitFor();
    await me.tapAction(action);
    await me.press(id === 'win' ? lessons.finish : lessons.next);
  }
  await checkpoint('tutorial-done', me.heading(lessons.doneTitle));
  for (const game of ['gomoku', 'dou-dizhu', 'fantasy-kill'] as const) {
    await page.goto(`/games/${game}/tutorial`);
    const [first] = Object.values(courses[game].lessons);
    await checkpoint(`${game}-lesson`, page.getByText(first?.task ?? ''));
  }
  await page.goto('/no/such/place');
  await checkpoint('not-found', page.getByText(t.app.notFound));
}

async function tourMenus(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t } = me;
  await me.press(t.common.home, t.options.title);
  await checkpoint('options', me.control(t.options.music));
  await me.press(t.common.back, t.about.title);
  await checkpoint('about', me.control(wordsOf(me).about.send));
  await me.press(t.parents.forParents);
  await checkpoint('parents', me.heading(wordsOf(me).guide.stored.title));
  await me.press(wordsOf(me).parents.setup.open);
  await checkpoint('child-mode-setup', me.field(wordsOf(me).parents.pin.again));
  await me.press(t.common.cancel, t.site.privacy);
  await checkpoint('privacy', page.getByText(t.site.noPrivacyNotice));
  await page.goto('/');
  await me.press(t.join.title);
  await checkpoint('join', me.field(t.join.code));
  await me.press(t.common.back, t.record.title);
  await checkpoint('record-signed-out', page.getByText(t.record.signedOut));
  await me.press(t.account['sign-in']);
  await checkpoint('sign-in', me.field(t.account.login));
  await me.press(t.account.register, t.account.register);
  await checkpoint('register', page.getByText(t.account.required));
  await me.submitAccount('register', t.app.name === 'Ambush' ? 'Little Fox' : '小狐狸');
  const { account } = wordsOf(me);
  await me.heading(t.record.title).waitFor();
  await me.press(t.common.back);
  await me.openAccount();
  await checkpoint('account', page.getByText(account.devices.current));
  await me.press(account.deletion.title);
  await checkpoint('account-deletion', me.control(account.deletion.confirm));
}

async function tourOnePhone(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t, words } = me;
  await me.start('phone', words.options.rules.values.dusk.name);
  await flipUntil(me, 0);
  await checkpoint('dusk', page.getByText(words.dusk.title));
  await expect(page.getByText(words.dusk.title)).toBeHidden();
  await checkpoint('board-dusk', page.getByText(words.hints.dusk));
  await me.press(t.table.pause);
  await checkpoint('paused', me.control(t.table.resume));
  await me.press(t.table.resume, t.home.help);
  await checkpoint('table-help', me.heading(words.chart.title));
  await me.press(t.common.close, t.options.title);
  await checkpoint('table-options', me.control(t.options.music));
  await me.press(t.common.close);
}

async function tourWithFriend(
  me: Player,
  friend: Player,
  checkpoint: Checkpoint,
  friendCheckpoint: Checkpoint,
): Promise<void> {
  const { page, t } = me;
  await me.create('friend', t.newMatch.time(300));
  await checkpoint('waiting-room', page.getByRole('img', { name: t.waiting.qr }));
  await friend.page.goto(await me.field(t.waiting.link).inputValue());
  await friendCheckpoint('invitation', friend.control(t.join.asGuest));
  // Without motion the spinner would be gone too soon.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await friend.press(t.join.asGuest);
  await checkpoint('spinner', me.control(t.table.skip));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await Promise.all([me.skipSpinner(), friend.skipSpinner()]);

  await playTurns(18, me, friend);
  if ((await whoseTurn(me, friend)) === friend) await playTurns(1, me, friend);
  await whoseTurn(me);
  const from = me.match.legal.map((action) => readMove(action).from).find(Boolean);
  if (from) await me.touch(me.point(from));
  await checkpoint('board', page.getByText(t.table.yourTurn));

  await friend.press(t.table.draw, t.table.offerDraw);
  await checkpoint('offer', me.control(t.table.accept));
  await me.press(t.table.accept, t.table.endInDraw);
  await checkpoint('result-draw', me.heading(t.result.draw));
  await me.press(t.result.rematch);
  await friend.press(t.result.rematch);
  await Promise.all([me, friend].map((player) => player.untilMatch((match) => !match.result)));
  await Promise.all([me.skipSpinner(), friend.skipSpinner()]);

  await playTurns(20, me, friend);
  await friend.press(t.table.resign);
  await friendCheckpoint('resign', friend.heading(t.table.confirmResign));
  await friend.press(t.table.resign);
  await checkpoint('result-win', me.heading(t.result.win));
  await friendCheckpoint('result-loss', friend.heading(t.result.loss));
  await friend.press(t.common.home, t.record.title);
  await friendCheckpoint('record-guest', friend.heading(t.record.recent));
}

async function tourComputer(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { t } = me;
  const { clocks } = wordsOf(me);
  await me.press(t.common.home);
  await checkpoint('home', me.heading(t.home.continue));
  await me.open('forest-ambush', t.modes.bot);
  await checkpoint('new-match', me.control(t.newMatch.start));
  await me.press(clocks.more);
  await checkpoint('more-clocks', me.control(clocks.kinds.bank));
  await me.press(t.newMatch.start);
  await me.skipSpinner();
  await playTurns(7, me);
  await checkpoint('board-computer', me.page.getByText(t.table.yourTurn));
  await me.press(t.table.hint);
  await checkpoint('hint', me.page.locator('[data-point] img'));
  await me.resign();
  await expect(me.heading(t.result.loss)).toBeVisible();
  await me.press(t.common.close);
  await checkpoint('board-finished', me.control(t.result.show));
  await me.press(t.common.back, t.record.title);
  await checkpoint('record', me.heading(t.record.recent));
}

async function tourGomoku(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t } = me;
  const gomoku = new GomokuPlayer(me);
  const { words } = gomoku;
  await me.press(t.common.back);
  await me.open('gomoku', t.home.help);
  await checkpoint('gomoku-help', me.heading(words.help.renju.title));
  await me.press(t.newMatch.title);
  await checkpoint('gomoku-new-match', me.control(t.newMatch.random));
  await me.press(t.newMatch.opponents.phone, words.options.rule.values.renju.name);
  await me.press(t.newMatch.start);

  await gomoku.type('h8', 'g7', 'i8', 'i9', 'j7', 'h6', 'j6', 'k9');
  await gomoku.entry.fill('g9');
  await checkpoint('gomoku-board', page.getByText(words.hints.confirm('G9')));
  await me.press(t.table.more);
  await checkpoint('gomoku-more', me.control(t.table.pause));
  await me.press(t.common.close, t.newMatch.title);
  await checkpoint('gomoku-new-game', me.control(t.table.restart));
  await me.press(t.table.keepPlaying, words.board.numbers);
  await gomoku.type('g9', 'f8', 'i7', 'k5', 'f10');
  await checkpoint('gomoku-five', me.control(t.result.rematch));

  await me.press(t.newMatch.title, words.options.opening.values.swap2.name, t.newMatch.start);
  await gomoku.type('h8', 'h9', 'k5');
  await checkpoint('gomoku-swap2', me.control(words.swap2.choices.add.name));
  await me.resign();
}

async function tourDouDizhu(me: Player, friend: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t } = me;
  const [mine, theirs] = [new DouDizhuPlayer(me), new DouDizhuPlayer(friend)];
  const { words } = mine;
  await page.goto('/');
  await me.open('dou-dizhu', t.home.help);
  await checkpoint('dou-dizhu-help', me.heading(words.help.kinds.title));
  await me.press(t.newMatch.title, t.newMatch.opponents.friend, t.newMatch.company(1, 1));
  await me.press(words.options.bidding.values.rob.name, words.options.doubling.values.true.name);
  await checkpoint('dou-dizhu-new-match', me.control(wordsOf(me).ladder.plainLevels));
  await me.press(t.newMatch.time(300), t.newMatch.invite);
  await checkpoint('dou-dizhu-waiting-room', me.control(t.waiting.fillSeats));
  await friend.join(me);
  await mine.cards.first().waitFor();
  await me.press(words.table.counter);
  await checkpoint('dou-dizhu-dealt', page.getByLabel(words.table.unseen));

  await theirs.cards.first().waitFor();
  await friend.press(t.table.autoplay);
  for (await mine.untilTurn(); mine.view.question; await mine.untilTurn()) {
    const { double } = words.actions;
    if (mine.view.question === 'double') await checkpoint('dou-dizhu-doubling', me.control(double));
    await mine.takeTurn();
  }
  await me.press(words.actions.hint);
  await checkpoint('dou-dizhu-table', me.control(words.actions.play));
  await me.press(t.table.autoplay);
  await checkpoint('dou-dizhu-result', me.dialog.getByText(words.sheet.factors));
  await tourLookingBack('dou-dizhu', me, checkpoint);
}

async function tourFantasyKill(me: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t } = me;
  const fantasyKill = new FantasyKillPlayer(me);
  const { words } = fantasyKill;
  await page.goto('/games/fantasy-kill/album');
  await checkpoint('fantasy-kill-album', fantasyKill.list(words.album.all));
  await me.touch(page.getByText(words.album.filters));
  await checkpoint('fantasy-kill-filters', page.getByRole('combobox', { name: words.album.edge }));
  await me.touch(fantasyKill.list(words.album.all).getByRole('button').first());
  await checkpoint('fantasy-kill-card', me.dialog);
  await me.press(t.common.close, words.stakes.change);
  await checkpoint('fantasy-kill-deck', me.control(words.deck.saved));
  await page.goto('/games/fantasy-kill/help');
  await checkpoint('fantasy-kill-help', me.heading(words.help.goal.title));
  await me.press(t.newMatch.title, words.presets.fortress.name, words.presets.custom.name);
  await expect(me.control(words.options.sudden_death.name)).toBeDisabled();
  await me.press(words.options.elements.values.cycle.name, words.options.trade.values.one.name);
  await checkpoint('fantasy-kill-new-match', me.heading(words.stakes.title));
  await me.press(t.newMatch.start);
  await me.skipSpinner();
  for (let turn = 0; turn < 2; turn += 1) {
    await me.untilMatch((match) => match.legal.length > 0);
    await fantasyKill.play(me.match.legal[0] ?? '');
  }
  await me.press(t.table.hint);
  await checkpoint('fantasy-kill-table', page.locator('.advice'));
  await me.touch(page.getByRole('button', { name: words.table.rules }));
  await checkpoint('fantasy-kill-rules-in-play', me.heading(words.table.rules));
  await me.press(t.common.close, t.table.more);
  await me.resign();
  await checkpoint('fantasy-kill-result', fantasyKill.list(words.result.lost));
  await tourLookingBack('fantasy-kill', me, checkpoint);
}

/** From a match's result to its replay, and on to studying it. */
async function tourLookingBack(game: GameId, me: Player, checkpoint: Checkpoint): Promise<void> {
  const { replay, study } = wordsOf(me);
  await me.press(me.t.result.replay, replay.steps.next);
  await checkpoint(`${game}-replay`, me.control(replay.study));
  await me.press(replay.study);
  await checkpoint(`${game}-study`, me.control(study.line));
}

async function tourMeeting(me: Player, friend: Player, checkpoint: Checkpoint): Promise<void> {
  const { page, t } = me;
  const { meeting, replay, study, talk } = wordsOf(me);
  await friend.page.goto('/register');
  await friend.submitAccount('register', 'Bramble');
  await friend.control(t.lobby.title).waitFor();
  await friend.page.goto('/games/gomoku/new?with=friend&public=true');
  await friend.press(t.newMatch.invite);
  await friend.field(t.waiting.link).waitFor();
  await page.goto('/lobby');
  await checkpoint('lobby', page.getByText(meeting.lobby.tableOf('Bramble')));

  await page.goto('/games/gomoku/queue');
  await checkpoint('queue', page.getByText(meeting.queue.rated));
  await friend.page.goto('/games/gomoku/queue');
  await Promise.all([me, friend].map((player) => player.untilMatch(({ queued }) => queued)));
  const [black, white] = me.match.you === 0 ? [me, friend] : [friend, me];
  await new GomokuPlayer(black).type('a1');
  await new GomokuPlayer(white).type('o15');
  await friend.resign();
  await me.press(talk.say);
  await checkpoint('talk', page.locator('.emotes img').first());
  await me.press(t.common.close, talk.about('Bramble'), meeting.safety.report);
  await checkpoint('report', me.control(meeting.safety.send));
  await me.press(t.common.close, t.result.review);
  await page.getByRole('region', { name: replay.review.all }).waitFor({ timeout: 90_000 });
  await checkpoint('review', me.heading(replay.review.chances));
  await me.press(replay.share.title);
  await checkpoint('replay-share', me.control(replay.saveAs('SGF')));
  await me.press(t.common.close, replay.study);
  await checkpoint('study', me.control(study.line));

  await page.goto('/leaderboards?game=gomoku');
  await checkpoint('leaderboard', me.control(t.home.findOpponent));
  await page.goto(`/players/${(await friend.session()).user.id}?game=gomoku`);
  await checkpoint('profile', me.heading(meeting.profile.history));
}
