/** Friends, challenges and games by the day, as the people in them meet them. */

import { ApiPlayer } from './support/api-player';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';
import type { Player } from './support/player';

const BY_THE_DAY = { game: 'gomoku', clock: { kind: 'days', days: 3 } };

/** Opens the app for as long as `work` takes. Leaving it closes its socket. */
async function visit<T>({ page }: Player, address: string, work: () => Promise<T>): Promise<T> {
  await page.goto(address);
  const result = await work();
  await page.goto('about:blank');
  return result;
}

function follow(player: Player, text: string | RegExp): Promise<void> {
  return player.touch(player.page.getByRole('main').getByRole('link', { name: text }));
}

test(
  'two browsers on two nodes go from a friend code to a finished slow game, never open together',
  { tag: '@mysql-only' },
  async ({ otherNode, newPlayer }) => {
    const gran = await newPlayer();
    const child = await newPlayer({ baseURL: otherNode.url });
    const link = await visit(gran, '/', async () => {
      await gran.press('Register');
      await gran.submitAccount('register', 'Granny');
      await gran.press('Friends', 'Add a friend');
      return gran.field('Friend link').inputValue();
    });
    await visit(child, new URL(link).pathname, async () => {
      await child.press('Play as guest', 'Add as a friend');
      await expect(child.page.getByText('You have asked Granny.')).toBeVisible();
    });
    await visit(gran, '/', async () => {
      await gran.press('Inbox, 1 new');
      await follow(gran, 'wants to be friends');
      await gran.press('Accept', 'Play', 'Gomoku', '1 day', 'Send the challenge');
      await expect(gran.page.getByText('The seat is kept for')).toBeVisible();
    });
    await visit(child, '/', async () => {
      await follow(child, 'Granny challenges you!');
      await child.press('Let’s play!');
      await expect(child.prompt).toHaveText('Granny to play. You can come back later.');
    });

    for (const [turn, point] of ['f8', 'a1', 'g8', 'a3', 'h8', 'a5', 'i8', 'a7', 'j8'].entries()) {
      const player = turn % 2 === 0 ? gran : child;
      await visit(player, '/', async () => {
        await follow(player, /24 hours left.*Your turn/);
        await new GomokuPlayer(player).type(point);
      });
    }

    await visit(child, '/inbox', async () => {
      await follow(child, /Your game is over.*New/);
      await expect(child.heading('Good try!')).toBeVisible();
      await child.press('Play again', 'Cancel game', 'Cancel game');
      await expect(child.heading('Good try!')).toBeVisible();
      await child.page.goto('/friends');
      await follow(child, /Granny.*Offline/);
      await expect(child.page.getByRole('definition')).toHaveText(['0', '0', '1']);
      await child.press('Play on these terms');
      await expect(child.page.getByText('1 day a move')).toBeVisible();
      await expect(child.heading('The seat is kept for Granny.')).toBeVisible();
    });
  },
);

test('a child needs the PIN for a friend, answers from any screen, and goes from turn to turn', async ({
  server,
  newPlayer,
}) => {
  const child = await newPlayer();
  const { page } = child;
  child.allowError(/status of 422/);
  const me = ApiPlayer.as(server, await child.becomeGuest());
  await me.call('/me/child-mode', { pin: '2468' }, 'PUT');
  const gran = await ApiPlayer.register(server, 'Granny');
  const { code } = await gran.call<{ code: string }>('/me/friend-code');
  await expect(child.control('Parents')).toBeVisible();
  await child.press('Use a code');
  await child.submit({ 'Code or link': code.toLowerCase() }, 'Find');
  await child.press('Add as a friend');
  await child.submit({ 'Parent’s PIN': '1111' }, 'Add as a friend');
  await expect(child.field('Parent’s PIN')).toHaveAccessibleDescription('That is not the PIN.');
  await child.audit('the PIN for a friend');
  await child.submit({ 'Parent’s PIN': '2468' }, 'Add as a friend');
  await child.press('Home', 'Options');
  await gran.befriend(me);
  await expect(child.banner).toContainText('Granny is your friend now!');

  const challenge = (): Promise<{ id: string }> =>
    gran.call('/matches', { ...BY_THE_DAY, seats: [`user:${me.id}`, 'me'] });
  const declined = await challenge();
  await child.touch(child.banner.getByRole('link', { name: 'Granny challenges you!' }));
  await child.press('Not this time');
  await expect(child.heading('Options')).toBeVisible();
  expect(await gran.call(`/matches/${declined.id}`)).toMatchObject({
    called_off: { cause: 'declined' },
  });

  const withdrawn = await challenge();
  await page.goto(`/challenge/${withdrawn.id}`);
  await child.control('Let’s play!').waitFor();
  child.allowError(/status of 403/);
  await gran.command(withdrawn.id, 'leave');
  await expect(page.getByRole('alert')).toHaveText('This challenge is no longer open.');

  const ids: string[] = [];
  while (ids.length < 2) {
    ids.push((await me.call('/matches/join', { match: (await challenge()).id })).id);
  }
  await page.goto('/');
  await child.touch(page.getByRole('link', { name: /3 days left.*Your turn/ }).first());
  await new GomokuPlayer(child).type('h8');
  await child.press('Next game');
  await child.untilMatch(({ id }) => id === ids[1]);
  await new GomokuPlayer(child).type('g7');
  await expect(child.prompt).toHaveText('Granny to play. You can come back later.');
  await expect(child.control('Next game')).toBeHidden();
});

test('both banks show at the table, follow the patches, and warn when low', async ({
  server,
  player,
}) => {
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const other = await ApiPlayer.register(server, 'Bramble');
  const id = await me.meet(other, {
    turn_seconds: undefined,
    clock: { kind: 'bank', seconds: 10, increment: 60 },
  });
  await player.page.goto(`/match/${id}`);
  const clocks = player.page.getByRole('timer');
  const [theirs, mine] = [clocks.first(), clocks.last()];
  await expect(mine).toHaveClass(/low/);
  await new GomokuPlayer(player).type('h8');
  await other.act(id, 'h9');
  for (const clock of [mine, theirs]) {
    await expect(clock).toHaveText(/^1:[01]\d$/);
    await expect(clock).not.toHaveClass(/low/);
  }
  await expect(theirs).toHaveClass(/still/);
});

test('a bank that is low chimes once', async ({ server, player }) => {
  const pitches: number[] = [];
  await player.page.exposeFunction('hear', (hertz: number) => pitches.push(Math.round(hertz)));
  await player.page.addInitScript(() => {
    const set = Reflect.get(AudioParam.prototype, 'setValueAtTime');
    AudioParam.prototype.setValueAtTime = function (value, time) {
      // The lower values are volumes.
      if (value > 20) Reflect.get(window, 'hear')(value);
      return set.call(this, value, time);
    };
  });
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const other = await ApiPlayer.register(server, 'Bramble');
  await me.meet(other, { turn_seconds: undefined, clock: { kind: 'bank', seconds: 10 } });
  // A tap, since a browser plays nothing before one.
  await follow(player, 'Your turn');
  await player.untilMatch(({ status }) => status === 'finished');
  // A5 and E5 twice over, each with the bell's overtone.
  const chime = [880, 2640, 659, 1978, 880, 2640, 659, 1978].join();
  expect(pitches.join().split(chime)).toHaveLength(2);
});

test('a friend is asked at the table, and accepted on a profile', async ({ server, newPlayer }) => {
  const [asker, asked] = [await newPlayer(), await newPlayer()];
  const one = ApiPlayer.as(server, await asker.becomeGuest());
  const other = ApiPlayer.as(server, await asked.becomeGuest());
  await asker.page.goto(`/match/${await one.meet(other)}`);
  await asker.touch(asker.page.getByRole('button', { name: /^About / }));
  await asker.press('Add as a friend');
  await expect(asker.page.getByText('You have asked')).toBeVisible();
  await asked.page.goto(`/players/${one.id}`);
  await asked.press('Accept the friend request');
  await expect(asker.control('You are friends')).toBeVisible();
});
