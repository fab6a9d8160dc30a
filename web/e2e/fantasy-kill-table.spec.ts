import { CELLS, edgeTowards, OPPOSITE } from '../src/games/fantasy-kill/grid';
import { EDGES, edgeText } from '../src/games/fantasy-kill/model';
import { formatSigned } from '../src/match/points';
import { FantasyKillApiTable, FantasyKillPlayer } from './support/fantasy-kill';
import { expect, test } from './support/fixtures';
import { recordTraffic } from './support/secrets';

test.use({ reducedMotion: 'no-preference' });

test('cards are placed by drag, tap and key, among walls and elements', async ({
  server,
  player,
}) => {
  const { page } = player;
  const me = new FantasyKillPlayer(player);
  const table = await FantasyKillApiTable.between(server, player);
  do await table.deal({ walls: true, elements: 'cycle' });
  while (table.match.turn !== 0);
  await table.show(player);
  expect((await me.hand.first().boundingBox())?.height).toBeGreaterThan(75);
  const free = (): string => CELLS.find((cell) => !me.view.board[cell]) ?? '';
  const answer = async (seq: number): Promise<void> => {
    await player.untilMatch((match) => match.seq === seq);
    table.match.turn = 1;
    await table.act();
    await player.untilMatch((match) => match.seq > seq);
    await me.expectGrid();
  };

  for (const edge of EDGES) {
    await expect(page.locator(`[data-wall="${edge}"]`)).toHaveText(
      edgeText(me.view.walls?.[edge].value ?? 0),
    );
  }
  const [cell = '', element] = Object.entries(me.view.cells)[0] ?? [];
  await expect(me.cell(cell)).toHaveAccessibleName(new RegExp(`${element} cell`, 'i'));
  await player.touch(me.hand.nth(2));
  const preview = await me.cell(cell).locator('.bonus').innerText();
  const dragged = me.view.hands[0]?.[2];
  await player.dragBetween(me.hand.nth(2), me.cell(cell));
  await answer(1);
  expect(me.view.board[cell]?.card).toEqual(dragged);
  expect(preview).toBe(formatSigned(me.view.bonuses[cell] ?? 0));
  await expect(me.cell(cell).locator('.bonus')).toHaveText(preview);

  await player.touch(me.hand.first());
  await player.touch(me.cell(cell));
  await expect(player.prompt).toHaveText(me.words.refusals.occupied);
  await me.play(`place:1:${free()}`);
  await answer(3);

  const [keyed, target] = [me.view.hands[0]?.[1], free()];
  await me.hand.first().press('ArrowRight');
  const index = CELLS.indexOf(target);
  const arrows = [
    'Up',
    'Up',
    'Left',
    'Left',
    ...Array(index % 3).fill('Right'),
    ...Array(Math.floor(index / 3)).fill('Down'),
  ];
  for (const key of ['Enter', ...arrows.map((way) => `Arrow${way}`), 'Enter'])
    await page.keyboard.press(key);
  await answer(5);
  expect(me.view.board[target]?.card).toEqual(keyed);
  await expect(page.locator('[data-score]')).toHaveText(me.view.scores.toReversed().map(String));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
});

test('captures are shown one by one, and their working stays', async ({ server, player }) => {
  const me = new FantasyKillPlayer(player);
  const table = await FantasyKillApiTable.between(server, player);
  const move = await table.setUpMove({ same: true, plus: true }, ({ last }) => {
    const rules = last?.effects.captures.map(({ rule }) => rule) ?? [];
    return rules.includes('chain') && rules[0] !== 'basic';
  });
  await table.show(player);
  const turned = await player.page.evaluateHandle(() => {
    const cells = new Set<string | undefined>();
    new MutationObserver(() => {
      const taken = document.querySelectorAll('.taken');
      if (taken.length === 1) cells.add(taken[0]?.closest('button')?.dataset.cell);
    }).observe(document.body, { childList: true, subtree: true });
    return cells;
  });
  await table.act(move);
  const captures = table.match.last?.effects.captures ?? [];
  await expect
    .poll(() => turned.evaluate((cells) => [...cells]))
    .toEqual(captures.map(({ cell }) => cell));

  await expect(player.page.locator('.taken')).toHaveCount(0);
  const working = player.page.getByRole('group', { name: me.words.table.lastCapture });
  const names = new Set(captures.map(({ rule }) => me.words.captureLabels[rule]));
  await expect(working.locator('strong')).toHaveText([...names]);
  const { from = '', cell = '' } = captures.at(-1) ?? {};
  const [edge, { board }] = [edgeTowards(from, cell), table.match.view];
  await expect(working.locator('p').last()).toHaveText(
    `${board[from]?.card[edge]} > ${board[cell]?.card[OPPOSITE[edge]]}`,
  );
  await me.expectGrid();
});

test('a drawn round is shown full, announced, and played again', async ({ server, player }) => {
  const { page } = player;
  const me = new FantasyKillPlayer(player);
  const table = await FantasyKillApiTable.between(server, player);
  const move = await table.setUpMove({ sudden_death: true }, ({ view }) => view.round === 2);
  await table.show(player);
  await table.act(move);
  await page.getByText(me.words.table.suddenDeath).waitFor();
  await expect(page.locator('[data-cell] [data-card]')).toHaveCount(9);
  await expect(page.getByText(me.words.table.round(2, 5))).toBeVisible();
  await expect(page.locator('[data-cell] [data-card]')).toHaveCount(0);
  await expect(me.hand).toHaveCount(5);
});

test('stakes show before joining, and both sides see the prize picked', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer({ locale: 'zh-CN' })];
  const [loser, winner] = [new FantasyKillPlayer(host), new FantasyKillPlayer(guest)];
  await host.createOf('fantasy-kill', 'friend', 'Collector', 'No clock');
  await expect(loser.list(loser.words.stakes.deck).getByRole('img')).toHaveCount(5);
  await guest.page.goto(await host.field(host.t.waiting.link).inputValue());
  const stakes = guest.page.getByRole('region', { name: winner.words.stakes.title });
  await expect(stakes).toContainText(winner.words.options.trade.values.one.note);
  await expect(stakes).toContainText(winner.words.stakes.safe);
  await expect(stakes.locator('[data-card]')).toHaveCount(5);
  expect(host.match.status).toBe('waiting');

  await guest.press(guest.t.join.asGuest);
  await Promise.all([host.skipSpinner(), guest.skipSpinner()]);
  for (const seq of [0, 1]) {
    await Promise.all(
      [host, guest].map((player) => player.untilMatch((match) => match.seq === seq)),
    );
    const mover = host.match.legal.length > 0 ? loser : winner;
    await mover.play(mover.player.match.legal[0] ?? '');
  }
  await host.untilMatch((match) => match.seq === 2);
  await host.press('Resign');
  await expect(host.dialog).toContainText(loser.words.stakes.resigning.one);
  await host.press('Resign');
  for (const { words, player } of [loser, winner]) {
    await expect(
      player.page.getByRole('list', { name: words.prize.list }).locator('[data-card]'),
    ).toHaveCount(5);
  }
  await expect(loser.hand).toHaveCount(0);
  await guest.audit('the prizes');
  const prize = `[data-card="${winner.view.prizes?.[3]?.id}"]`;
  await winner.play('take:3');
  await expect(winner.list(winner.words.result.won).locator(prize)).toBeVisible();
  await expect(loser.list(loser.words.result.lost).locator(prize)).toBeVisible();
  await expect(host.control(loser.words.result.rematch)).toBeVisible();
});

test('a closed hand reaches neither the wire nor the page', async ({
  server,
  player,
  newPlayer,
}) => {
  const table = await FantasyKillApiTable.between(server, player);
  await table.deal({ open: false });
  await table.act();
  await table.act();
  const watcher = await newPlayer();
  const heard = recordTraffic(watcher.page);
  await table.show(watcher);
  await table.show(player);
  await expect(player.page.getByRole('img', { name: 'Hidden card' })).toHaveCount(4);
  await expect(player.page.locator('[data-card]')).toHaveCount(6);
  await expect(watcher.page.getByRole('img', { name: 'Hidden card' })).toHaveCount(8);
  await expect(watcher.page.locator('[data-card]')).toHaveCount(2);
  expect(new FantasyKillPlayer(player).view.hands[1]).toEqual([null, null, null, null]);

  // The catalogue lists every card for everyone, so only what is said of the match counts.
  const aboutMatch = (await Promise.all(heard)).filter((text) => text.includes(table.match.id));
  const named = [...aboutMatch.join().matchAll(/"id":"([a-z]+-[a-z]+)"/g)].map(([, id]) => id);
  expect(new Set(named)).toEqual(
    new Set(Object.values(table.match.view.board).map((placed) => placed?.card.id)),
  );
});

test('timeouts place cards, until the third loses and the prize is taken', async ({
  server,
  player,
}) => {
  const me = new FantasyKillPlayer(player);
  const table = await FantasyKillApiTable.between(server, player);
  do await table.deal({ trade: 'one' }, 2);
  while (table.match.turn !== 0);
  await table.act();
  await table.act();
  await table.show(player);
  // It shows for one short turn, which a retrying assertion could sleep through.
  await player.page.waitForFunction(() =>
    document.body.innerText.includes('One more timeout loses the game and your stake.'),
  );
  await expect(player.page.getByRole('img', { name: 'Timeouts: 2' }).first()).toHaveText('2/3');
  await expect(me.list(me.words.result.lost)).toBeVisible();
  await expect(player.dialog).toContainText(me.words.result.prizeByClock);
  await me.expectGrid();
});

test('the rules in play wrap between their Chinese names', async ({ server, newPlayer }) => {
  const player = await newPlayer({ locale: 'zh-CN' });
  const table = await FantasyKillApiTable.between(server, player);
  await table.deal({ trade: 'one', walls: true, elements: 'cycle', same: true, same_wall: true });
  await table.show(player);

  const lines = await player.page.locator('.in-play .names').evaluate((names) => {
    const text = names.firstChild as Text;
    const byTop = new Map<number, string>();
    for (let index = 0; index < text.length; index += 1) {
      const letter = new Range();
      letter.setStart(text, index);
      letter.setEnd(text, index + 1);
      const top = Math.round(letter.getBoundingClientRect().top);
      byTop.set(top, (byTop.get(top) ?? '') + letter.toString());
    }
    return [...byTop.values()];
  });
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines.slice(0, -1)) expect(line).toMatch(/、$/);
});
