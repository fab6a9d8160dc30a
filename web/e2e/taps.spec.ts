/** No tap does what was not meant. */

import { ApiPlayer } from './support/api-player';
import { Device } from './support/device';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { DouDizhuApiTable } from './support/dou-dizhu-api-table';
import { expect, test } from './support/fixtures';
import { matchAtForcedPass } from './support/forced-pass';
import { GomokuPlayer } from './support/gomoku';

test.use({ reducedMotion: 'no-preference' });

test('a double tap on No places no stone, and a draw takes two separate taps', async ({
  server,
  player,
}) => {
  const gomoku = new GomokuPlayer(player);
  const friend = await ApiPlayer.register(server, 'Bramble');
  const id = await friend.meet(ApiPlayer.as(server, await player.becomeGuest()));
  await friend.act(id, 'h8');
  await player.page.goto(`/match/${id}`);
  await gomoku.entry.fill('a1');

  const wasDeaf = await player.page.evaluateHandle(() => {
    const seen: boolean[] = [];
    new MutationObserver(() => {
      const yes = document.querySelector('.prompt .buttons button');
      if (yes) seen.push(getComputedStyle(yes).pointerEvents === 'none');
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await friend.command(id, 'offer_undo');
  await player.doubleTap(player.control('No'));
  expect((await wasDeaf.jsonValue())[0], 'Yes ignores taps as it appears').toBe(true);

  await friend.command(id, 'offer_draw');
  await player.press('Yes');
  await expect(player.heading('Call it a draw?')).toBeVisible();
  await friend.command(id, 'withdraw');
  await expect(player.dialog).toBeHidden();
  await expect(player.prompt).toHaveText('The request was taken back.');
  expect(await friend.call(`/matches/${id}`)).toMatchObject({ seq: 1, result: null });
});

test('on one phone, Undo takes back one stone', async ({ player }) => {
  const gomoku = new GomokuPlayer(player);
  await gomoku.start('phone');
  await gomoku.type('h8', 'h9', 'h10');
  await player.doubleTap(player.control('Undo'), 300);
  await gomoku.expectMoves('h8', 'h9');
  await gomoku.type('a1');
  await gomoku.expectMoves('h8', 'h9', 'a1');
});

test('No bid does not pass the next deal, and Auto-play stays on', async ({ server, player }) => {
  const me = new DouDizhuPlayer(player);
  let table: DouDizhuApiTable;
  // This player must bid last in one deal and first in the next, whichever way the server deals.
  for (;;) {
    table = await DouDizhuApiTable.seat(player, server);
    await table.passUntil(0);
    if ((await table.seenBy(0)).view.history.length < 2) continue;
    await player.doubleTap(player.control('No bid'));
    const { turn, view } = await table.seenBy(0);
    expect(view).toMatchObject({ deal: 2, history: [] });
    if (turn === 0) break;
  }
  await table.act('bid:3');
  await me.cards.nth(19).waitFor();
  await player.doubleTap(player.control('Auto-play'), 300);
  await expect.poll(async () => (await table.seenBy(0)).turn).toBe(1);
  expect((await table.seenBy(0)).seats[0]?.autoplay).toBe(true);
});

test('a deck slot drops one card, and the edit outlives Back', async ({ server, player }) => {
  const slots = player.page.getByRole('list', { name: 'Deck', exact: true }).getByRole('button');
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const savedDeck = async (): Promise<string[]> =>
    (await me.call<{ cards: string[] }>('/me/deck')).cards;
  const [first = '', ...rest] = await savedDeck();
  await player.open('fantasy-kill', 'My deck');
  await player.doubleTap(slots.first(), 100);
  await expect(slots).toHaveCount(4);

  await player.press('Back');
  await player.open('fantasy-kill', 'My deck');
  await expect(player.page.getByText('Add 1 more card.')).toBeVisible();
  await player.touch(player.page.locator(`button:has([data-card="${first}"])`));
  await player.press('Back');
  await expect.poll(savedDeck).toEqual([...rest, first]);
});

test('a double tap deletes no account', async ({ server, newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 375, height: 553 } });
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const requests: string[] = [];
  player.page.on('request', (request) => requests.push(request.url()));
  await player.page.goto('/account');
  await player.doubleTap(player.control('Delete my account'), 300);
  await player.press('Cancel');
  expect(requests.join()).not.toContain('/me/delete');
  expect(await me.call('/me')).toMatchObject({ id: me.id });
});

test('Resolve closes one report, which can be reopened', async ({ server, player }) => {
  const { page } = player;
  await server.administrator();
  const reporter = await ApiPlayer.register(server, 'Hazel');
  for (const name of ['Maple', 'Birch', 'Alder']) {
    const { id } = await ApiPlayer.register(server, name);
    await reporter.call('/reports', { user_id: id, reason: 'stalling' });
  }
  await player.enter('sign-in', 'Ranger');
  await page.goto('/admin/reports');
  // From the second on, the next report's button comes to lie exactly where the last one's was.
  await player.touch(player.control('Resolve').first());
  await expect(player.control('Resolve')).toHaveCount(2);
  await player.doubleTap(player.control('Resolve').first());
  await page.reload();
  await expect(player.control('Resolve')).toHaveCount(1);
  await player.field('Show').selectOption('All');
  await player.touch(player.control('Reopen').first());
  await expect(player.control('Resolve')).toHaveCount(2);
  await page.goto('/admin/audit');
  await expect(page.getByText('Reopened a report')).toBeVisible();
});

test('against the computer, Draw asks first, and the clock stops out of sight', async ({
  server,
  player,
}) => {
  const { page } = player;
  await new GomokuPlayer(player).start('bot', '5 min');
  const status = async (): Promise<string> =>
    (await server.call<{ status: string }>(`/matches/${player.match.id}`)).status;
  await player.press('More', 'Offer a draw', 'Keep playing');
  expect(player.match.ended_offer ?? player.match.offer).toBeNull();

  await player.press('More', 'Rules');
  await expect.poll(status).toBe('paused');
  await page.reload();
  await player.press('Close');
  await expect.poll(status).toBe('playing');

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await player.untilMatch((match) => match.status === (hidden ? 'paused' : 'playing'));
  }

  await player.press('Back');
  await player.touch(page.getByRole('link', { name: /Paused/ }));
  await player.press('Resume');
  await expect.poll(status).toBe('playing');
});

test('on one phone, the question about resigning goes when the turn does', async ({
  server,
  player,
}) => {
  await player.start('phone');
  await player.press('Resign');
  await expect(player.dialog).toContainText('will lose.');
  await ApiPlayer.as(server, await player.session()).act(player.match.id, 'flip:a1');
  await expect(player.dialog).toBeHidden();
});

test('Skip my turn stays under a finger that rests on it', async ({ server, player }) => {
  const { page } = player;
  const device = await Device.of(player, server);
  const { log, summary, snapshot } = matchAtForcedPass();
  const kept = { id: log.id, owner: null, log, summary };
  await page.goto('/healthz');
  await device.store(kept);
  await page.goto(`/match/${log.id}`);
  await player.control('Skip my turn').click({ delay: 300 });
  await player.untilMatch(({ seq }) => seq > snapshot.seq);
  expect(player.match.last?.action).toBe('pass');
});
