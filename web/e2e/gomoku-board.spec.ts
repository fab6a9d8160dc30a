import type { Match, Session } from '../src/api/types';
import { DIAGRAMS, FOULS, readDiagram } from '../src/games/gomoku/diagrams';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

test.use({ reducedMotion: 'no-preference' });

test('a finger aims first, by tap or drag, and only then places', async ({ player }) => {
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('phone');
  await expect(player.control('Place')).toBeDisabled();

  for (const corner of ['a1', 'o15', 'a15']) {
    await player.tapPoint(corner);
    await expect(gomoku.entry).toHaveValue(corner);
  }
  await player.drag('a15', 'k4');
  await expect(player.prompt).toHaveText('Black to play. Place it on K4?');
  await expect(player.page.locator('.aim')).toBeVisible();
  expect(player.match.seq).toBe(0);
  await player.tapPoint('k4');
  await gomoku.expectMoves('k4');

  await player.tapPoint('k4');
  await expect(player.prompt).toHaveText('K4 already has a stone.');
  await player.tapPoint('k5');
  await player.press('Place');
  await gomoku.expectMoves('k4', 'k5');
  await expect(player.point('k5')).toHaveAccessibleName('K5, White, move 2, last stone');
  await expect(gomoku.stones.last().locator('.last')).toBeVisible();

  await expect(gomoku.stones).toHaveText(['', '']);
  await player.press('Move numbers');
  await player.page.reload();
  await expect(gomoku.stones).toHaveText(['1', '2']);
});

test('a mouse, keys and typed points all place stones', { tag: '@desktop' }, async ({ player }) => {
  const { keyboard } = player.page;
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('phone');
  await player.point('h8').hover();
  await expect(player.page.locator('.ghost')).toBeVisible();
  await gomoku.click('h8');
  // The second click of a pair, which has slipped onto the next point.
  await player.point('g8').dispatchEvent('click', { detail: 2 });

  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await gomoku.expectMoves('h8', 'i9');
  await keyboard.type('c12\n');
  await gomoku.expectMoves('h8', 'i9', 'c12');

  // Each replaces the refused text before it, with no key to delete that.
  for (const [typed, reason] of [
    ['H8', 'H8 already has a stone.'],
    ['p3', 'P3 is off the board, which runs from A1 to O15.'],
    ['a16', 'A16 is off the board, which runs from A1 to O15.'],
    ['8h', 'Type a letter and a number, such as H8.'],
  ] as const) {
    await keyboard.type(`${typed}\n`);
    await expect(player.prompt).toHaveText(reason);
  }
  await gomoku.enter('Ｏ １５');
  await gomoku.expectMoves('h8', 'i9', 'c12', 'o15');
  await expect(gomoku.entry).toHaveValue('');
});

test('a forbidden point is marked and refused, to black only', async ({ newPlayer }) => {
  const player = await newPlayer({ locale: 'zh-CN' });
  const gomoku = new GomokuPlayer(player);
  const crosses = player.page.locator('.forbidden');
  await gomoku.start('phone', '有禁手');
  await gomoku.tap('h8', 'a1', 'i8', 'a3', 'j7', 'a5', 'j6', 'a7');
  await expect(crosses).toHaveCount(1);
  await expect(player.point('j8')).toHaveAccessibleName('J8、禁手');
  await player.tapPoint('j8');
  await expect(player.prompt).toHaveText('J8 是三三禁手，黑方不能下。');

  await gomoku.tap('o15');
  await expect(crosses).toHaveCount(0);
  await gomoku.tap('j8');
  await expect(player.point('j8')).toHaveAccessibleName('J8、白方第 10 手、最后一手');
});

test('the server refuses each foul in the help’s diagrams as that foul', async ({ server }) => {
  const { access_token: token } = await server.call<Session>('/auth/guest', undefined, {});
  for (const foul of FOULS) {
    const { stones, forbidden } = readDiagram(DIAGRAMS[foul]);
    const [black = [], white = []] = ['black', 'white'].map((side) =>
      stones.filter(({ colour }) => colour === side).map(({ point }) => point),
    );
    const moves = black.flatMap((point, turn) => [point, white[turn] ?? `o${2 * turn + 1}`]);
    const body = { game: 'gomoku', seats: ['me', 'me'], options: { rule: 'renju' } };
    const { id } = await server.call<Match>('/matches', token, body);
    const act = (seq: number, action?: string): Promise<Match> =>
      server.call(`/matches/${id}/actions`, token, { seq, action });

    for (const [seq, action] of moves.entries()) await act(seq, action);
    await expect(act(moves.length, forbidden[0])).rejects.toThrow(`"reason":"${foul}"`);
  }
});
