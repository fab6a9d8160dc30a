import type { CatalogueCard } from '../src/games/fantasy-kill/model';
import { FantasyKillPlayer } from './support/fantasy-kill';
import { expect, test } from './support/fixtures';

type Cards = { items: CatalogueCard[] };

test(
  'a player builds a deck, wins a card from a bot, and finds it in the album',
  { tag: '@database' },
  async ({ server, player }) => {
    const { page, t } = player;
    const me = new FantasyKillPlayer(player);
    const { words } = me;
    const { items } = await server.call<Cards>('/cards?limit=200');
    const starters = items.filter(({ starter }) => starter);
    const deck = starters.slice(-5);
    const isNew = ({ id }: { id: string }): boolean => !starters.some((card) => card.id === id);

    await page.goto('/');
    await player.open('fantasy-kill', 'My deck');
    await player.press(t.home.guest);
    const slots = me.list(words.deck.slots).getByRole('button');
    for (let slot = 0; slot < 5; slot += 1) await player.touch(slots.first());
    await expect(page.getByText(words.deck.missing(5))).toBeVisible();
    const names = me.list(words.deck.collection).locator('strong');
    await page.getByRole('combobox', { name: words.album.order }).selectOption('name');
    await expect(names).toHaveText(starters.map(({ name }) => name.en).sort());
    await player.field(words.album.search).fill(' ＲＡＢＢＩＴ');
    await expect(names).toHaveText(['Moon Rabbit', 'Sprout Rabbit']);
    await player.field(words.album.search).fill('');
    for (const { name } of deck)
      await player.touch(me.list(words.deck.collection).getByText(name.en));
    await expect(player.control(words.deck.saved)).toBeVisible();
    const { access_token } = await player.session();

    let prize: CatalogueCard | undefined;
    while (!prize) {
      await player.createOf('fantasy-kill', 'bot', 'Easy', 'Collector');
      await player.skipSpinner();
      expect(me.view.hands[0]?.map((card) => card?.id)).toEqual(deck.map(({ id }) => id));
      for (;;) {
        await player.untilMatch((match) => match.legal.length > 0 || match.result !== null);
        if (player.match.result) break;
        const path = `/matches/${player.match.id}/hint`;
        const { action } = await server.call<{ action: string }>(path, access_token);
        const wanted = me.view.prizes?.findIndex(isNew) ?? -1;
        if (me.view.prizes) {
          await expect(me.list(words.prize.list).locator('.new')).toHaveCount(
            me.view.prizes.filter(isNew).length,
          );
        }
        await me.play(wanted < 0 ? action : `take:${wanted}`);
      }
      prize = items.find(({ id }) => id === me.view.won?.[0]?.find(isNew)?.id);
    }

    await expect(me.list(words.result.won).locator('.new')).toBeVisible();
    await expect(me.list(words.result.won)).toContainText(prize.name.en);
    await player.press('Album');
    await expect(
      player.heading(words.album.progress(starters.length + 1, items.length)),
    ).toBeVisible();
    await player.press(words.album.owned);
    await expect(page.getByRole('button', { name: prize.name.en })).toContainText(
      words.album.copies(1),
    );
  },
);

test('the album is searched by name, element, tier and edge', async ({ server, player }) => {
  const { page } = player;
  const { album } = new FantasyKillPlayer(player).words;
  const { items } = await server.call<Cards>('/cards?limit=200');
  const expectShown = (suits: (card: CatalogueCard) => boolean): Promise<void> =>
    expect(page.locator('li strong')).toHaveText(items.filter(suits).map(({ name }) => name.en));

  await page.goto('/games/fantasy-kill/album');
  await expectShown(() => true);
  await player.field(album.search).fill('狐');
  await expectShown(({ name }) => name.zh.includes('狐'));
  await player.field(album.search).fill('');
  await player.touch(page.getByText(album.filters));
  await player.press('Fire', album.missing);
  await expectShown(({ element, starter }) => element === 'fire' && !starter);
  await player.press(album.all, '3★');
  await expectShown(({ element, tier }) => element === 'fire' && tier === 3);
  for (const any of await player.control(album.any).all()) await player.touch(any);
  await page.getByRole('combobox', { name: album.edge }).selectOption('top');
  await page.getByRole('combobox', { name: album.from }).selectOption('8');
  await expectShown(({ top }) => top >= 8);
});
