import { en as words } from '../src/games/gomoku/words.en';
import { en as replayWords } from '../src/replay/words.en';
import { Device } from './support/device';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

/** Black and white by turns, until black has five along the bottom. */
const FIRST = ['a1', 'a3', 'b1'];
const ADDED = ['b3', 'c1'];
const REST = ['c3', 'd1', 'd3', 'e1'];

test('friends are led through Swap2, and its review and record know who had black', async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const [first, second] = [new GomokuPlayer(host), new GomokuPlayer(friend)];
  await host.createOf('gomoku', 'friend', 'Swap2', 'Player 1', 'No clock');
  await expect(host.page.getByRole('listitem').filter({ hasText: 'Swap2' })).toBeVisible();
  await friend.join(host);
  await expect(friend.prompt).toContainText(words.swap2.steps.place.waiting);
  await friend.audit('waiting for the opening of Swap2');
  const name = (await friend.session()).user.nickname;
  await first.tap(...FIRST);

  await friend.control('Add two').waitFor();
  await friend.tapPoint('h8');
  await expect(friend.prompt).toHaveText('Pick a colour first, with the buttons.');
  await friend.press('Take White');
  await expect(host.prompt).toContainText(`${name} took White. You are Black.`);
  await friend.press('Undo');
  await host.press('Yes');
  await expect(friend.prompt).toContainText('Move taken back. Your turn! Pick a colour.');
  await friend.press('Add two');
  await second.tap(...ADDED);
  await host.press('Take White');
  await expect(host.page.getByRole('region', { name: `Black: ${name}` })).toBeVisible();
  for (const [index, point] of REST.entries()) await (index % 2 ? second : first).type(point);
  await expect(friend.heading('You win!')).toBeVisible();

  await friend.press('Review');
  const graded = friend.page.getByRole('region', { name: replayWords.review.all });
  await expect(graded.getByRole('button')).toHaveCount(5, { timeout: 90_000 });
  await friend.page.getByRole('slider').fill('3');
  await expect(friend.page.getByRole('region', { name: `Player 2: ${name}` })).toBeVisible();
  await friend.press(replayWords.steps.next);
  await expect(friend.prompt).toContainText(`${name} took White.`);
  await friend.press(replayWords.share.title);
  const record = await friend.download(friend.control(replayWords.saveAs('SGF')));
  expect(record).toContain(`PB[${name}]`);
  expect(record).toContain('RE[B+');
});

test('offline on one phone, each choice leads to its winner', async ({ newPlayer, server }) => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const [device, gomoku] = [await Device.of(player, server), new GomokuPlayer(player)];
  await device.install();
  await device.disconnect();
  await gomoku.start('phone', 'Renju', 'Swap2');

  // A finger that is still tapping when the choices appear must not take Black.
  await gomoku.type('a1', 'a3');
  const earlyTap = player.page.waitForFunction(() => {
    const box = document.querySelector('.prompt [role=group] button')?.getBoundingClientRect();
    const under = box && document.elementFromPoint(box.x + 20, box.y + 20);
    return under?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  });
  await gomoku.type('b1');
  await earlyTap;
  await player.press('Take White');
  await gomoku.type(...ADDED, ...REST);
  await expect(player.heading('Player 1 wins!')).toBeVisible();

  await player.press('Play again');
  await gomoku.expectMoves();
  await gomoku.type(...FIRST);
  await player.press('Take Black');
  await gomoku.type(...ADDED, ...REST);
  await expect(player.heading('Player 2 wins!')).toBeVisible();
});

test('the computer opens, and after a hint and a choice the game goes to its end', async ({
  player,
}) => {
  const gomoku = new GomokuPlayer(player);
  await player.createOf('gomoku', 'bot', 'Normal', 'Swap2', 'Player 2');
  await player.control('Add two').waitFor();
  await expect(gomoku.stones).toHaveCount(3);
  await player.press('Hint');
  await expect(player.prompt).toContainText(/^Try (taking|adding)/);
  await expect(player.page.locator('.prompt .sunny')).toBeVisible();
  await player.press('Take Black');
  await expect(player.page.getByRole('region', { name: 'White: Computer' })).toBeVisible();

  for (;;) {
    await player.untilMatch(({ legal, result }) => legal.length > 0 || result !== null);
    if (player.match.result) break;
    await gomoku.type(player.match.legal[0] ?? '');
  }
  const hasBlackWon = gomoku.view.moves.length % 2 === 1;
  await expect(player.heading(player.t.result[hasBlackWon ? 'win' : 'loss'])).toBeVisible();
});
