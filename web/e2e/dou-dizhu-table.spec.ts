import { formatSigned } from '../src/match/points';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { DouDizhuApiTable } from './support/dou-dizhu-api-table';
import { expect, test } from './support/fixtures';
import { expectNoSecrets, recordTraffic } from './support/secrets';

test.use({ reducedMotion: 'no-preference' });

test(
  'three friends play a deal, see no cards but their own, and go on to the next',
  { tag: '@database' },
  async ({ server, newPlayer }) => {
    // Dealing and sliding cards in three browsers at once would only slow the test down.
    const calm = { reducedMotion: 'reduce' } as const;
    const host = await newPlayer(calm);
    const friends = [await newPlayer({ ...calm, locale: 'zh-CN' }), await newPlayer(calm)];
    const players = [host, ...friends];
    const heard = players.map(({ page }) => recordTraffic(page));
    const seats = players.map((player) => new DouDizhuPlayer(player));
    const hostSeat = new DouDizhuPlayer(host);

    await host.createOf('dou-dizhu', 'friend', 'No clock');
    for (const friend of friends) {
      await friend.join(host);
      await friend.untilMatch((match) => match.you !== null);
    }
    await host.untilMatch((match) => match.status === 'playing');
    while (host.match.turn !== null) {
      const { id, seq, turn } = host.match;
      await seats[turn]?.takeTurn();
      for (const player of players) await player.untilMatch((match) => match.seq > seq);
      // The client itself hardly uses REST during play, so the test asks in its place.
      const { access_token } = (await players[turn]?.session()) ?? {};
      heard[turn]?.push(server.call(`/matches/${id}`, access_token).then(JSON.stringify));
    }

    const end = hostSeat.view;
    for (const [seat, messages] of heard.entries()) {
      expectNoSecrets(await Promise.all(messages), seat, end);
    }

    const stake = 3 * 2 ** end.bombs * (end.spring ? 2 : 1);
    const landlordGain = end.counts[end.landlord ?? 0] === 0 ? stake : -stake;
    const scores = [0, 1, 2].map((seat) => landlordGain * (seat === end.landlord ? 2 : -1));
    await expect(host.dialog).toContainText(`= ${stake} Stake`);
    for (const [seat, player] of players.entries()) {
      const score = scores[seat] ?? 0;
      await expect(player.heading(player.t.result[score > 0 ? 'win' : 'loss'])).toBeVisible();
      const row = host.dialog.locator(`[data-seat="${seat}"]`);
      await expect(row.getByRole('cell')).toHaveText([formatSigned(score), formatSigned(score)]);
      await expect(row.locator('.fan svg')).toHaveCount(end.counts[seat] ?? 0);
    }

    for (const { player } of seats.slice(1)) await player.press(player.t.result.rematch);
    await expect(host.dialog.getByRole('row').filter({ hasText: 'Ready' })).toHaveCount(2);
    const finished = host.match.id;
    await host.press('Play again');
    for (const player of players) await player.untilMatch(({ id }) => id !== finished);
    await expect(hostSeat.cards).toHaveCount(17);
    for (const [seat, { match }] of players.entries()) {
      await expect(hostSeat.seat(match.you ?? 0)).toContainText(
        `Total ${formatSigned(scores[seat] ?? 0)}`,
      );
    }
  },
);

test('cards are dealt again when nobody bids, and the third time ends it', async ({
  server,
  player,
}) => {
  const me = new DouDizhuPlayer(player);
  const { page } = player;
  await page.addInitScript(() =>
    addEventListener('animationstart', ({ animationName }) => {
      const { dataset } = document.documentElement;
      if (animationName.endsWith('deal')) dataset.dealt = `${Number(dataset.dealt ?? 0) + 1}`;
    }),
  );
  // A slow phone takes this long to draw a table, and must still show the whole deal.
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.dealing')) return;
      observer.disconnect();
      const drawn = performance.now() + 1_000;
      while (performance.now() < drawn);
    }).observe(document, { childList: true, subtree: true }),
  );
  const table = await DouDizhuApiTable.seat(player, server);
  const allPass = async (): Promise<void> => {
    for (let seat = 0; seat < 3; seat += 1) await table.act('pass');
  };
  await expect(page.locator('html')).toHaveAttribute('data-dealt', '17');

  await allPass();
  await expect(page.locator('.redealt')).toHaveText(/^No landlord yet.* Deal 2 of 3\.$/);
  await expect(page.locator('html')).toHaveAttribute('data-dealt', '34');
  await expect(page.locator('.dealing')).toHaveCount(0);
  await page.reload();
  await expect(me.cards).toHaveCount(17);
  await expect(page.locator('.dealing')).toHaveCount(0);
  await expect(page.locator('html')).not.toHaveAttribute('data-dealt');

  await allPass();
  await allPass();
  await expect(player.dialog).toContainText('Three deals found no landlord. It does not count');
});

test.describe('with a clock', () => {
  // Auto-play makes the move that a timeout forces at once, and then waits out the test.
  test.use({ serverSettings: { AMBUSH_BOT_DELAY_MS: '10000' } });

  test('a player who drops is covered, and gets the seat back', async ({
    server,
    tcpProxy,
    newPlayer,
  }) => {
    const player = await newPlayer({ baseURL: tcpProxy.url });
    player.allowError(/WebSocket connection to .* failed|net::ERR_/);
    const me = new DouDizhuPlayer(player);
    const table = await DouDizhuApiTable.seat(player, server, { turnSeconds: 6 });
    await table.makeLandlord(0);
    await expect(me.cards).toHaveCount(20);
    await expect(me.seat(0).getByRole('timer')).toBeVisible();
    const dealt = me.hand;

    tcpProxy.cut();
    await expect.poll(async () => (await table.seenBy(1)).turn, { intervals: [100] }).toBe(1);
    const { seats, view } = await table.seenBy(1);
    expect(seats[0]).toMatchObject({ autoplay: true, connected: false });
    const played = view.history.at(-1)?.cards ?? [];
    expect(played).not.toEqual([]);

    tcpProxy.restore();
    await player.page.evaluate(() => dispatchEvent(new Event('online')));
    await me.expectHand(dealt.filter((card) => !played.includes(card)));
    await expect(me.seat(0)).toContainText('Auto-play');
    await player.press('Take over');
    await expect(me.seat(0)).not.toContainText('Auto-play');
    await table.passUntil(0);
    await me.takeTurn();
    expect(player.match.last).toMatchObject({ seat: 0, by: 'player' });
  });
});

test('a spectator sees auto-play come and go, and resigning loses even for a winner', async ({
  server,
  player,
  newPlayer,
}) => {
  const table = await DouDizhuApiTable.seat(player, server);
  const spectator = new DouDizhuPlayer(await newPlayer());
  await spectator.player.page.goto(table.path);
  await table.makeLandlord(1);
  await expect(spectator.seat(1)).toHaveAccessibleName(/^Landlord: /);
  await expect(spectator.seat(1).getByRole('img', { name: '20 cards left' })).toBeVisible();
  await expect(spectator.player.prompt).toContainText('You are watching.');
  await expect(spectator.cards).toHaveCount(0);

  await player.press('Auto-play');
  await expect(spectator.seat(0)).toContainText('Auto-play');
  await player.press('Auto-play');
  await expect(spectator.seat(0)).not.toContainText('Auto-play');

  await player.press('More', 'Resign');
  await expect(player.dialog).toContainText('Auto-play takes your seat for good');
  await player.press('Resign');
  await expect(spectator.seat(0)).toContainText('Resigned');
  await expect(player.prompt).toHaveText('You resigned. Auto-play finishes for you.');

  // The landlord leads one low card and then passes, so the peasants must win.
  for (let match = await table.seenBy(1); !match.result; match = await table.seenBy(1)) {
    if (match.turn === 0) continue;
    const { legal } = await table.seenBy(match.turn ?? 0);
    await table.act(legal.at(match.turn === 1 ? 0 : -1) ?? '');
  }
  await expect(player.heading('Good try!')).toBeVisible();
  await expect(player.dialog).toContainText('Your side won, but you resigned');
  await expect(spectator.player.dialog.getByRole('heading')).toHaveText(/ and .* win!$/);
  await player.press('Home', 'My record');
  await expect(player.page.getByRole('region', { name: 'Recent games' })).toContainText('Lost');
});

test('a host fills the open seat with a bot, asks the computer, and gets a record', async ({
  player,
}) => {
  const me = new DouDizhuPlayer(player);
  await player.createOf('dou-dizhu', 'friend', '1 friend + computer', 'No clock');
  await expect(player.page.getByText('Waiting…')).toHaveCount(1);
  await player.press('Fill with computers');
  await me.untilTurn();
  if (me.view.landlord === null) await me.takeTurn();

  await player.press('More', 'Pause');
  await expect(player.prompt).toHaveText('Paused');
  await player.press('Resume');

  const answer = player.page.waitForResponse('**/hint');
  await player.press('More', 'Ask the computer');
  const { action } = (await (await answer).json()) as { action: string };
  await expect(player.prompt).toContainText('The computer would');
  await player.touch(me.cards.first());
  await expect(player.prompt).not.toContainText('The computer would');
  await player.press('More', 'Ask the computer');
  await expect(player.prompt).toContainText('The computer would');
  await me.send(action === 'pass' ? 'Pass' : 'Play');
  expect(me.view.history.findLast(({ seat }) => seat === 0)?.action).toBe(action);

  await player.press('Auto-play');
  await player.untilMatch((match) => match.result !== null);
  const score = player.match.result?.scores[0] ?? 0;
  await player.dialog.waitFor();
  await player.press('Home', 'My record');
  const card = player.page.getByRole('region', { name: 'Dou Dizhu' });
  await expect(card).toContainText(score > 0 ? '1 Wins' : '1 Losses');
  await expect(card).toContainText(`Mine, against everyone ${score}`);
  await expect(
    player.page.getByText('With Dumpling 1 (computer), Dumpling 2 (computer)'),
  ).toBeVisible();
});
