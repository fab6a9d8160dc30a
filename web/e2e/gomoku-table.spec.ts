import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

test('a game is played to five, with an undo on the way, and restarted', async ({ player }) => {
  const { page } = player;
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('phone');
  await expect(player.control('Undo')).toBeDisabled();
  await gomoku.tap('d1', 'd2', 'e1', 'e2', 'f1', 'f2', 'g1', 'c1');
  await player.press('Undo');
  await gomoku.expectMoves('d1', 'd2', 'e1', 'e2', 'f1', 'f2', 'g1');
  await expect(player.prompt).toHaveText('Move taken back. White to play.');
  await expect(page.getByRole('region', { name: 'White' })).toHaveAttribute('aria-current', 'true');

  await gomoku.tap('g2', 'c1');
  await expect(player.heading('Black wins!')).toBeVisible();
  await expect(player.prompt).toHaveText('Five in a row.');
  await expect(page.locator('.stone.black .winning')).toHaveCount(5);
  const pictures = await page
    .locator('.stone.black image')
    .evaluateAll((images) => images.map((image) => image.getAttribute('href')));
  expect(new Set(pictures).size, 'the winning stones stay black').toBe(1);
  // The line is on the bottom row, next to the result. This fails if anything covers a stone.
  for (const point of ['c1', 'd1', 'e1', 'f1', 'g1']) {
    await expect(player.point(point)).toHaveAccessibleName(/winning line$/);
    await player.point(point).tap({ trial: true });
  }

  await player.press('Play again');
  await gomoku.expectMoves();
  await expect(player.control('Undo')).toBeDisabled();
  await gomoku.tap('h8', 'h9');
  await player.press('New game', 'Keep playing');
  await gomoku.tap('h10');
  await player.press('New game', 'Start again');
  await gomoku.expectMoves();
  await gomoku.tap('a1');
  await gomoku.expectMoves('a1');
});

test('white against the computer: a hint, an undo, other terms, and the record', async ({
  player,
}) => {
  const { page } = player;
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('bot', 'Normal', 'White', 'Standard');
  await gomoku.untilTurn();
  const [opening = ''] = gomoku.view.moves;
  await expect(page.getByRole('region', { name: 'Black: Computer' })).toBeVisible();
  await expect(player.control('Undo')).toBeDisabled();

  const answer = page.waitForResponse('**/hint');
  await player.press('Hint');
  const { action } = (await (await answer).json()) as { action: string };
  await expect(player.prompt).toHaveText(`Try ${action.toUpperCase()}, at the star.`);
  await expect(page.locator('.guide')).toBeVisible();
  const elsewhere = player.match.legal.find((point) => point !== action) ?? '';
  await gomoku.entry.fill(elsewhere);
  await expect(player.prompt).toContainText(`Place it on ${elsewhere.toUpperCase()}?`);
  await gomoku.tap(action);
  await expect(gomoku.stones).toHaveCount(3);
  await expect(page.locator('.guide')).toHaveCount(0);
  await player.press('Undo');
  await gomoku.expectMoves(opening);

  const dropped = page.url();
  await player.press('New game', 'Start again');
  await expect(page).not.toHaveURL(dropped);
  await player.press('New game', 'Change rules or opponent');
  for (const kept of ['Computer', 'Normal', 'White', 'Standard']) {
    await expect(player.control(kept)).toBeChecked();
  }
  await player.press('Black', 'Start');
  await gomoku.expectMoves();
  await player.resign();
  await expect(player.prompt).toHaveText('You gave up. Computer wins!');

  await page.goto('/record');
  const record = page.getByRole('region').first();
  await expect(record).toHaveAccessibleName('Gomoku');
  await expect(record.getByRole('listitem')).toHaveText(['0 Wins', '1 Losses', '0 Draws']);
});

test.describe('with a computer that takes its time', () => {
  test.use({ serverSettings: { AMBUSH_BOT_DELAY_MS: '2000' } });

  test('an undo while it thinks stands, even if its move gets in first', async ({
    server,
    tcpProxy,
    newPlayer,
  }) => {
    const player = await newPlayer({ baseURL: tcpProxy.url });
    const gomoku = new GomokuPlayer(player);
    const serverSeq = async (): Promise<number> =>
      (await server.call<{ seq: number }>(`/matches/${player.match.id}`)).seq;
    player.allowError(/WebSocket|net::ERR_/);
    await gomoku.start('bot');
    await gomoku.tap('h8');
    await player.press('Undo');
    await gomoku.expectMoves();
    expect(player.match.seq, 'the computer had not moved').toBe(2);

    // The screen does not hear of the computer's move, so the undo names an old position.
    await gomoku.tap('a1');
    const { seq } = player.match;
    tcpProxy.drops = 'answers';
    await expect.poll(serverSeq).toBe(seq + 1);
    await player.press('Undo');
    tcpProxy.cut();
    tcpProxy.restore();
    await gomoku.expectMoves();
    await expect(player.prompt).toHaveText('Move taken back. Your turn!');
  });
});

test('an undo whose answer is lost takes back one stone, not two', async ({
  server,
  tcpProxy,
  newPlayer,
}) => {
  const player = await newPlayer({ baseURL: tcpProxy.url });
  const gomoku = new GomokuPlayer(player);
  player.allowError(/WebSocket|net::ERR_/);
  await gomoku.start('phone');
  await gomoku.tap('h8', 'h9', 'h10');
  tcpProxy.drops = 'answers';
  await player.press('Undo');
  await expect.poll(() => server.call(`/matches/${player.match.id}`)).toMatchObject({ seq: 4 });
  tcpProxy.cut();
  tcpProxy.restore();
  await expect(player.prompt).toHaveText('Move taken back. Black to play.');
  await gomoku.tap('a1');
  await gomoku.expectMoves('h8', 'h9', 'a1');
});

test('friends ask each other for an undo, and swap colours to play again', async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const [white, black] = [new GomokuPlayer(host), new GomokuPlayer(friend)];
  await host.createOf('gomoku', 'friend', 'White', 'No clock');
  await friend.join(host);
  await black.tap('h8');
  await white.tap('h9');

  await friend.press('Undo');
  await expect(host.prompt).toContainText('asks to take 2 moves back.');
  await expect(friend.control('Cancel my request')).toBeVisible();
  await host.press('No');
  await expect(friend.prompt).toHaveText('The answer is no. Play on!');
  await black.expectMoves('h8', 'h9');
  await friend.press('Undo');
  await host.press('Yes');
  await Promise.all([black.expectMoves(), white.expectMoves()]);
  await host.tapPoint('h8');
  await expect(host.prompt).toHaveText('It is not your turn yet.');

  await friend.press('Draw', 'Offer a draw');
  await host.press('Yes', 'End in a draw', 'Play again');
  await expect(friend.prompt).toContainText('wants to play again!');
  await friend.press('Play again');
  await expect(host.page.getByRole('region', { name: /^Black: / })).toContainText('You');

  await friend.press('New game', 'Resign and start another');
  await expect(friend.control('A friend')).toBeChecked();
  await expect(host.heading('You win!')).toBeVisible();
});
