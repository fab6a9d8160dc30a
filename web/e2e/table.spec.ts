import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Match } from '../src/api/types';
import { readMove } from '../src/games/forest-ambush/model';
import { expect, test } from './support/fixtures';
import { expectBoardToShow, playTurns, whoseTurn } from './support/forest-ambush';

test.use({ reducedMotion: 'no-preference' });

test('the spinner names who starts, once', async ({ player }) => {
  await player.create('phone');
  const verdict = await player.page.waitForFunction(
    () => /(Red|Black) starts!/.exec(document.body.innerText)?.[1],
  );
  expect(await verdict.jsonValue()).toBe(player.match.first === 0 ? 'Red' : 'Black');
  await expect(player.control('Tap to go on')).toBeHidden();
  await player.page.reload();
  await player.point('c3').waitFor();
  expect(await player.control('Tap to go on').count()).toBe(0);
});

test('the options pause a game against the computer, and Back closes them', async ({ player }) => {
  await player.start('bot', '5 min');
  await whoseTurn(player);
  await player.press('Options');
  await player.untilMatch((match) => match.status === 'paused');
  await player.page.goBack();
  await expect(player.dialog).toBeHidden();
  await player.untilMatch((match) => match.status === 'playing');

  // They do not end a pause that the player asked for, and a double tap closes them only once.
  await player.press('Pause');
  await expect(player.control('Resume')).toBeVisible();
  await player.press('Options');
  await player.control('Close').evaluate((close: HTMLElement) => [close.click(), close.click()]);
  await player.press('Resume');
  await player.untilMatch((match) => match.status === 'playing');
  await playTurns(1, player);
});

test('a hint is shown and said, left to the player, and gone after the move', async ({
  player,
}) => {
  const hand = player.page.locator('[data-point]:has(img)');
  await player.start('bot', 'Hard');
  const kinds = new Set<string>();
  while (kinds.size < 2 && (await whoseTurn(player))) {
    const answer = player.page.waitForResponse('**/hint');
    await player.press('Hint');
    const { seq, action } = (await (await answer).json()) as { seq: number; action: string };
    const { from, to = '' } = readMove(action);
    await expect(hand).toHaveAttribute('data-point', from ?? to);
    await expect(player.prompt).toHaveText(
      from
        ? new RegExp(`^Try (moving|attacking) .*\\. From ${from} to ${to}\\.\\s*$`)
        : `Try turning this one over. ${to}`,
    );
    await expect(player.point(to).locator('.goal')).toHaveCount(from ? 1 : 0);
    expect(player.match.seq).toBe(seq);
    await player.play(action);
    await expect(hand).toHaveCount(0);
    kinds.add(from ? 'move' : 'flip');
  }
  expect(kinds.size).toBe(2);
});

test('a hint that comes after the move is dropped, and people get none', async ({ player }) => {
  await player.start('bot');
  await whoseTurn(player);
  await player.page.route('**/hint', async (route) => {
    const response = await route.fetch();
    await expect(player.prompt).toHaveText('Let me think…');
    await playTurns(1, player);
    await whoseTurn(player);
    await route.fulfill({ response });
  });
  const answer = player.page.waitForResponse('**/hint');
  await player.press('Hint');
  await answer;
  await expect(player.prompt).toContainText('Your turn!');
  await expect(player.page.locator('[data-point] img')).toHaveCount(0);

  await player.start('phone');
  await expect(player.control('Hint')).toHaveCount(0);
});

test('resigning asks first, and a game against the computer can be dropped', async ({ player }) => {
  await player.start('bot');
  await player.press('Resign', 'Keep playing');
  await playTurns(1, player);
  await player.press('Resign', 'Quit without a result');
  await expect(player.heading('Game cancelled')).toBeVisible();
  await player.press('Home', 'My record');
  const record = player.page.getByRole('region', { name: 'Forest Ambush' });
  await expect(record.locator('.counts li')).toHaveText(['0 Wins', '0 Losses', '0 Draws']);
});

test('friends answer each other’s offers, and a third person watches', async ({ newPlayer }) => {
  const [host, friend, watcher] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await host.enter('register', '<b>"&');
  await host.meet(friend, 'No clock');
  await expect(friend.page.getByRole('region', { name: 'Red: <b>"&' })).toContainText('<b>"&');

  await host.press('Draw', 'Offer a draw');
  await expect(friend.prompt).toHaveText('<b>"& offers a draw.');
  await expect(friend.page.locator('b')).toHaveCount(0);
  await friend.press('No');
  await expect(host.prompt).toHaveText('The answer is no. Play on!');

  await friend.press('Pause');
  await host.press('Yes');
  await expect(friend.prompt).toHaveText('Paused');
  await host.press('Resume');
  await friend.untilMatch((match) => match.status === 'playing');

  await watcher.page.goto(host.page.url());
  await watcher.skipSpinner();
  const waiter = (await whoseTurn(host, friend)) === host ? friend : host;
  await waiter.tapAction('flip:a1');
  await expect(waiter.prompt).toHaveText('It is not your turn yet.');
  await playTurns(2, host, friend);
  await whoseTurn(host, friend);
  await expect(watcher.prompt).toContainText('You are watching.');
  await expect(watcher.control('Resign')).toHaveCount(0);
  await watcher.untilMatch((match) => match.seq === 2);
  await expectBoardToShow(watcher, watcher.match.view);

  await friend.resign();
  await expect(watcher.heading('<b>"& wins!')).toBeVisible();
  await expect(friend.dialog).toContainText('You gave up.');
  await host.press('Play again');
  await expect(friend.dialog).toContainText('<b>"& wants to play again!');
  await friend.press('Play again');
  await watcher.press('Go to the next game');
  await expect(host.page).toHaveURL(watcher.page.url());
  await expect(friend.page).toHaveURL(watcher.page.url());

  await friend.page.close();
  await expect(host.page.getByText('Away')).toBeVisible();
});

test('the QR code holds the link, and the code works however it is typed', async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer({ deviceScaleFactor: 2 }), await newPlayer()];
  friend.allowError(/status of 404/);
  await host.create('friend');
  const link = await host.field('Invitation link').inputValue();
  const code = host.match.code as string;
  expect(link).toBe(`${new URL(host.page.url()).origin}/join/${code}`);

  const picture = PNG.sync.read(await host.page.getByRole('img', { name: /QR code/ }).screenshot());
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data).toBe(link);

  const box = friend.field('Code or link');
  await friend.page.goto('/join');
  await box.fill('ZZZZ 2222');
  await friend.press('Find');
  await expect(box).toHaveAccessibleDescription(/That code was not found/);
  await expect(box).toHaveValue('ZZZZ 2222');
  for (const typed of [
    ` ${code.slice(0, 4)}\u3000${code.slice(4).toLowerCase()}`,
    `来玩：${link}。`,
  ]) {
    await friend.page.goto('/join');
    await box.fill(typed);
    await friend.press('Find');
    await expect(friend.page).toHaveURL(link);
  }

  await host.press('Cancel game', 'Keep waiting', 'Cancel game', 'Cancel game');
  await expect(host.heading('Ambush')).toBeVisible();
  await friend.page.goto(`/match/${host.match.id}`);
  await expect(friend.heading('Game cancelled')).toBeVisible();
});

test('a host gives the empty seat to the computer, and a late friend is told', async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  friend.allowError(/status of 409/);
  await host.create('friend');
  await friend.page.goto(await host.field('Invitation link').inputValue());
  await expect(friend.control('Join as guest')).toBeVisible();
  await host.press('Play the computer');
  await expect(host.page.getByRole('region', { name: 'Black: Acorn' })).toBeVisible();
  await friend.press('Join as guest');
  await expect(friend.page.getByRole('alert')).toHaveText('All the seats in this game are taken.');
});

test('missed turns are counted, and the third loses', async ({ server, player }) => {
  await player.enter('register', 'Sloe');
  const body = { game: 'forest-ambush', seats: ['me', 'bot:easy'], turn_seconds: 2 };
  const { id } = await server.call<Match>('/matches', (await player.session()).access_token, body);
  await player.page.goto(`/match/${id}`);
  await expect(player.page.getByRole('img', { name: /^Timeouts: [1-3]$/ })).toBeVisible();
  await expect(player.dialog).toContainText('You ran out of time.');
});
