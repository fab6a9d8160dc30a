/** The app hears of a player's matches on every screen, and nobody loses one that they never saw. */

import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

test('a host who went home is called to the table, and the list says whose turn it is', async ({
  server,
  player,
}) => {
  const { page } = player;
  const friend = await ApiPlayer.register(server, 'Bramble');
  const rows = page.getByRole('region', { name: 'Continue playing' }).getByRole('link');
  await player.createOf('gomoku', 'friend', 'White');
  await player.field('Invitation link').waitFor();
  const { id, code } = player.match;
  await player.press('Back');
  await player.open('gomoku', 'Invite a friend');
  await player.press('Get an invitation');
  await player.field('Invitation link').waitFor();
  await player.press('Back');
  await expect(rows).toHaveText([/Waiting/, /Waiting/]);

  const notes = await page.evaluateHandle(() => {
    const played: number[] = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      played.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
    return played;
  });
  await friend.call('/matches/join', { code });
  await expect(player.banner).toContainText(/Your game has started!.*Gomoku · Bramble/);
  const G6 = 1568;
  expect(await notes.jsonValue()).toContain(G6);
  await player.press('Not now');
  await expect(player.banner).toBeHidden();

  await friend.act(id, 'h8');
  await expect(rows).toHaveText([/With Bramble.*Your turn/s, /Waiting/]);
  await expect(player.banner).toContainText('It is your turn!');
  await player.audit('the call to a table');
  await player.touch(player.banner.getByRole('link'));
  await new GomokuPlayer(player).tap('h9');
  await expect(player.banner).toBeHidden();
});

test(
  'a browser on the home screen is called to a table that another node runs',
  { tag: '@mysql-only' },
  async ({ otherNode, player }) => {
    const opening = player.page.waitForEvent('websocket');
    const me = ApiPlayer.as(otherNode, await player.becomeGuest());
    // The frame itself must come: the list's slow refresh would call the player too.
    const news = (await opening).waitForEvent('framereceived', ({ payload }) =>
      payload.includes('"mine"'),
    );
    const friend = await ApiPlayer.register(otherNode, 'Bramble');
    const id = await friend.meet(me);
    await friend.act(id, 'h8');
    await news;

    await expect(player.banner).toContainText('Bramble');
    await player.touch(player.banner.getByRole('link'));
    await new GomokuPlayer(player).tap('h9');
    expect(await friend.call(`/matches/${id}`)).toMatchObject({ seq: 2 });
  },
);

test('a first turn that runs out calls the game off, and the absent player is told', async ({
  server,
  player,
}) => {
  const me = ApiPlayer.as(server, await player.becomeGuest());
  await me.meet(await ApiPlayer.register(server, 'Bramble'), { turn_seconds: 2 });
  await player.touch(player.banner.getByRole('link', { name: 'Game cancelled' }));
  await expect(player.prompt).toHaveText(
    'Your first turn ran out. It does not count in any record.',
  );
});

test('a wish to play again is withdrawn, calls its owner back, and ends with a block', async ({
  server,
  player,
}) => {
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const friend = await ApiPlayer.register(server, 'Bramble');
  const id = await me.meet(friend);
  await friend.command(id, 'resign');
  await player.page.goto(`/match/${id}`);
  await expect(player.prompt).toContainText('your record stays the same');

  await player.press('Play again');
  await expect(player.prompt).toHaveText('Bramble has left the table.');
  await player.press('Stop waiting');
  await player.untilMatch(({ seats }) => seats[0]?.wish_ended === 'withdrawn');
  await player.press('Play again');
  await player.untilMatch(({ seats }) => Boolean(seats[0]?.wants_rematch));
  await player.press('Back');
  const next = (await friend.command(id, 'rematch')).rematch ?? '';
  await player.touch(player.banner.getByRole('link', { name: 'Your game has started!' }));
  await expect(player.page).toHaveURL(`/match/${next}`);

  await friend.command(next, 'resign');
  await player.press('Play again');
  await player.control('Stop waiting').waitFor();
  await friend.call(`/me/blocks/${me.id}`, undefined, 'PUT');
  await expect(player.prompt).toHaveText('This table cannot play again.');
  await expect(player.control('Stop waiting')).toBeHidden();
});

test('a call reaches a player through an open dialog', async ({ server, player }) => {
  const friend = await ApiPlayer.register(server, 'Bramble');
  await player.start('phone');
  await player.press('Rules');
  const id = await friend.meet(ApiPlayer.as(server, await player.session()));
  await player.touch(player.banner.getByRole('link'));
  await expect(player.page).toHaveURL(`/match/${id}`);
  await expect(player.banner).toBeHidden();
  // The banner's place outlives the dialog that it was in.
  await player.page.goBack();
  await player.press('Close');
  await friend.act(id, 'h8');
  await expect(player.banner).toContainText('It is your turn!');
});
