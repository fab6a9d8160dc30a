import { rankOf, RANKS, ranksOf } from '../src/games/dou-dizhu/cards';
import { hintOrder } from '../src/games/dou-dizhu/hints';
import { playsOf, type Card } from '../src/games/dou-dizhu/model';
import { splitHand } from '../src/games/dou-dizhu/split';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { DouDizhuApiTable } from './support/dou-dizhu-api-table';
import { expect, test } from './support/fixtures';

test.use({ reducedMotion: 'no-preference' });

const bombIn = (hand: Card[] = []): string | undefined => /(.)\1{3}|BR/.exec(ranksOf(hand))?.[0];

test('Hint goes round the plays that beat the table, and says when there is none', async ({
  server,
  player,
}) => {
  const me = new DouDizhuPlayer(player);
  const table = await DouDizhuApiTable.seat(player, server, {
    dealSuits: ([mine, , landlords]) => !bombIn(mine) && Boolean(bombIn(landlords?.slice(1))),
  });
  const [mine = [], , landlords = []] = await table.hands();
  await table.makeLandlord(2);
  await table.act(`play:${landlords[0]}`);
  // The browser may still be showing its turn in the bidding.
  await player.untilMatch(({ legal }) => playsOf(legal).length > 0);
  // A card that is still being dealt could fly under the tap on Hint.
  await me.expectHand(mine);

  const hints = hintOrder(ranksOf(mine), playsOf(player.match.legal), false);
  expect(hints.length).toBeGreaterThan(1);
  await expect(player.control('Play')).toBeDisabled();
  for (const ranks of [...hints, hints[0]]) {
    await player.press('Hint');
    expect(ranksOf(await me.raised())).toBe(ranks);
  }
  await expect(player.control('Play')).toBeEnabled();
  await player.press('Clear');
  expect(await me.raised()).toEqual([]);
  await me.send('Pass');
  await expect(me.call(0)).toHaveText('Pass');

  await table.act('pass');
  await table.act(`play:${bombIn(landlords.slice(1))}`);
  await expect(player.page.locator('[data-play-animation]')).toBeAttached();
  await expect(me.call(2)).toContainText(/Bomb|Rocket/);
  await expect(player.page.getByText('Score ×6')).toBeVisible();
  await player.press('Hint');
  await expect(player.prompt).toHaveText('Nothing you hold beats that.');
  expect(await me.raised()).toEqual([]);
});

test('the counter never gives the kitty away, and is remembered', async ({ server, player }) => {
  const me = new DouDizhuPlayer(player);
  const table = await DouDizhuApiTable.seat(player, server);
  const counts = player.page.getByLabel('Cards not yet seen').locator('dd');
  const deckWithout = (seen: Card[]): string[] =>
    RANKS.toReversed().map((rank) => {
      const inDeck = 'BR'.includes(rank) ? 1 : 4;
      return String(inDeck - seen.filter((card) => rankOf(card) === rank).length);
    });
  const [mine = [], theirs = []] = await table.hands();
  await me.expectHand(mine);
  await expect(counts).toHaveCount(0);
  await player.press('Card counter');
  await expect(counts).toHaveText(deckWithout(mine));

  await table.passUntil(1);
  await table.act('bid:2');
  await table.act('pass');
  await expect(me.call(1)).toHaveText('Bid 2');
  await expect(me.call(2)).toHaveText('No bid');
  await expect(player.control('Bid 1')).toBeDisabled();
  await expect(player.control('Bid 2')).toBeDisabled();
  await expect(player.control('Bid 3')).toBeEnabled();
  await me.send('No bid');
  await expect(player.page.getByRole('img', { name: /^Landlord’s cards: .*, .*, / })).toBeVisible();
  await expect(counts).toHaveText(deckWithout(mine));

  await table.act(`play:${theirs[0]}`);
  await player.page.reload();
  await expect(counts).toHaveText(deckWithout([...mine, ...theirs.slice(0, 1)]));
});

const SCREENS = [
  { name: 'an upright phone', viewport: { width: 360, height: 640 }, rows: 2, tag: [] },
  { name: 'a phone on its side', viewport: { width: 640, height: 360 }, rows: 1, tag: [] },
  { name: 'a desktop', viewport: { width: 1280, height: 800 }, rows: 1, tag: ['@desktop'] },
];

for (const { name, viewport, rows, tag } of SCREENS) {
  test(
    `on ${name}, 20 cards answer to taps, swipes and keys`,
    { tag },
    async ({ server, newPlayer }) => {
      const player = await newPlayer({ viewport });
      const { page } = player;
      const me = new DouDizhuPlayer(player);
      const table = await DouDizhuApiTable.seat(player, server);
      await table.makeLandlord(0);
      const [hand = []] = await table.hands();
      await me.expectHand(hand);

      const strips = await me.cards.evaluateAll((cards) =>
        cards.map((card) => {
          const { x, y, width, height } = card.getBoundingClientRect();
          const isOnTop = [x + 3, x + width - 3].every((edge) =>
            card.contains(document.elementFromPoint(edge, y + height / 2)),
          );
          return { y, isTappable: isOnTop && width >= 27 && height >= 44 };
        }),
      );
      expect(strips.filter(({ isTappable }) => isTappable)).toHaveLength(20);
      expect(new Set(strips.map(({ y }) => y)).size).toBe(rows);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(
        viewport.height,
      );
      // The tour audits the other two.
      if (viewport.height < 640) await player.audit(`the table on ${name}`);

      await player.press('Hint');
      expect(ranksOf(await me.raised())).toBe(splitHand(ranksOf(hand)).plays[0]);
      await player.press('Clear');
      await me.expectHand(hand);

      const [first = '', second = '', third = '', fourth = ''] = await me.shown();
      await me.swipe(fourth, first);
      expect(await me.raised()).toEqual([first, second, third, fourth]);
      await me.swipe(second, third);
      expect(await me.raised()).toEqual([first, fourth]);
      await player.touch(me.card(first));
      expect(await me.raised()).toEqual([fourth]);

      await me.card(fourth).press('Space');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Space');
      expect(await me.raised()).toEqual([third]);
      await player.touch(me.card(hand[0] ?? ''));
      await expect(player.control('Play')).toBeDisabled();
      await player.touch(me.card(hand[0] ?? ''));
      await me.send('Play');
      await me.expectHand(hand.filter((card) => card !== third));
    },
  );
}
