/** What is staked is what was shown. */

import { ApiPlayer } from './support/api-player';
import { FantasyKillApiTable, FantasyKillPlayer } from './support/fantasy-kill';
import { expect, test } from './support/fixtures';
import type { Player } from './support/player';

/** Saves another deck, as on another device, and gives its cards. */
async function changeDeck(me: ApiPlayer): Promise<string[]> {
  const { cards: old } = await me.call<{ cards: string[] }>('/me/deck');
  const { items } = await me.call<{ items: { id: string }[] }>('/me/cards');
  const cards = [...old.slice(1), items.find(({ id }) => !old.includes(id))?.id ?? ''];
  await me.call('/me/deck', { cards }, 'PUT');
  return cards;
}

async function expectNewDeckToBeShown({ page }: Player, cards: string[]): Promise<void> {
  await expect(page.getByText('Your deck has changed. Look at these cards')).toBeVisible();
  const shown = page.getByRole('list', { name: 'Your five' }).locator('[data-card]');
  await expect
    .poll(() => shown.evaluateAll((all) => all.map(({ dataset }) => dataset.card)))
    .toEqual(cards);
}

test('a deck saved elsewhere is shown before Join, Stake again or Start stakes it', async ({
  server,
  player,
}) => {
  const { page } = player;
  player.allowError(/status of 409/);
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const host = await ApiPlayer.register(server, 'Bramble');
  const form = { game: 'fantasy-kill', seats: ['me', 'open'], options: { trade: 'all' } };
  const { id, code } = await host.call('/matches', { ...form, turn_seconds: 0 });

  await page.route(
    '**/me/deck',
    async (route) => {
      await expect(player.control('Join the game')).toBeDisabled();
      await route.continue();
    },
    { times: 1 },
  );
  await page.goto(`/join/${code}`);
  await page.getByText('You can lose nothing').waitFor();
  const second = await changeDeck(me);
  await player.press('Join the game');
  await expectNewDeckToBeShown(player, second);
  await player.press('Join the game');
  await player.skipSpinner();
  expect(new FantasyKillPlayer(player).view.hands[1]?.map((card) => card?.id)).toEqual(second);

  await player.press('Resign');
  await expect(player.dialog).toContainText('the game will just be cancelled');
  await player.press('Resign');
  await expect(player.dialog).toContainText('You gave up before everyone had played.');
  await player.press('Stake again');
  await page.getByText('You can lose nothing').waitFor();
  await player.audit('the stake of a rematch');
  const third = await changeDeck(me);
  await player.press('Stake these cards');
  await expectNewDeckToBeShown(player, third);
  await player.press('Stake these cards');
  await player.control('Stop waiting').waitFor();
  await changeDeck(me);
  await expect(player.dialog).toContainText('Your deck has changed. Ask again');
  expect((await host.command(id, 'rematch')).rematch).toBeNull();

  await page.goto('/games/fantasy-kill/new?with=bot&trade=one');
  await page.getByText('You can lose nothing').waitFor();
  const last = await changeDeck(me);
  await player.press('Start');
  await expectNewDeckToBeShown(player, last);
});

test('a prize that is chosen but not confirmed in time is the one taken', async ({
  server,
  player,
}) => {
  const me = new FantasyKillPlayer(player);
  const table = await FantasyKillApiTable.between(server, player);
  await table.deal({ trade: 'one' }, 6);
  await table.act();
  await table.act();
  await table.show(player);
  await table.resign(1);
  await player.touch(me.list(me.words.prize.list).getByRole('button').nth(3));
  await player.untilMatch(({ result }) => result !== null);
  expect(player.match.last).toMatchObject({ action: 'take:3', by: 'player' });
});
