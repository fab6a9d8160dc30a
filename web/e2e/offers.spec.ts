/** Offers and commands: withdrawn, unanswered, or sent twice. */

import { ApiPlayer } from './support/api-player';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { DouDizhuApiTable } from './support/dou-dizhu-api-table';
import { expect, test } from './support/fixtures';
import { GomokuPlayer } from './support/gomoku';

const FAILED_REQUESTS = /WebSocket|net::ERR_/;

test('an asker keeps their turn and their clock, may withdraw, and learns the end', async ({
  server,
  player,
}) => {
  const gomoku = new GomokuPlayer(player);
  const friend = await ApiPlayer.register(server, 'Bramble');
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const id = await me.meet(friend, { turn_seconds: 300 });
  await me.act(id, 'h8');
  await friend.act(id, 'h9');
  await player.page.goto(`/match/${id}`);

  await player.press('Undo');
  await expect(player.prompt).toHaveText('Asked. Your clock is still running!');
  await player.audit('an open request');
  await player.press('Cancel my request');
  await expect(player.prompt).toHaveText('Your request is cancelled.');

  await player.press('Undo');
  await player.control('Cancel my request').waitFor();
  await gomoku.tap('a1');
  await expect(player.prompt).toHaveText('Play went on, so your request is over.');

  await friend.command(id, 'offer_undo');
  await expect(player.prompt).toHaveText('Bramble asks to take 2 moves back.');
  await player.press('No', 'Undo');
  await player.control('Cancel my request').waitFor();
  await player.press('Back');
  await friend.command(id, 'decline');
  await player.touch(player.page.getByRole('link', { name: /With Bramble/ }));
  await expect(player.prompt).toHaveText('The answer is no. Play on!');
});

test('commands whose answers are lost act once, with no false error and no false clock', async ({
  server,
  tcpProxy,
  newPlayer,
}) => {
  const player = await newPlayer({ baseURL: tcpProxy.url });
  player.allowError(FAILED_REQUESTS);
  const friend = await ApiPlayer.register(server, 'Bramble');
  const me = ApiPlayer.as(server, await player.becomeGuest());
  const id = await me.meet(friend, { turn_seconds: 300 });
  await me.act(id, 'h8');
  await friend.act(id, 'h9');
  await player.page.goto(`/match/${id}`);
  const errors: string[] = [];
  player.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload.includes('"type":"error"')) errors.push(payload.toString());
    }),
  );

  async function loseAnswer(
    button: string,
    effect: Record<string, unknown>,
    meanwhile?: string,
  ): Promise<void> {
    await expect(player.control(button)).toBeEnabled();
    tcpProxy.drops = 'answers';
    await player.press(button);
    await expect.poll(() => friend.call(`/matches/${id}`)).toMatchObject(effect);
    if (meanwhile) await friend.command(id, meanwhile);
    tcpProxy.cut();
    await expect(player.prompt).toHaveText('Reconnecting…');
    await expect(player.page.getByRole('timer')).toBeHidden();
    tcpProxy.restore();
    await expect(player.prompt).not.toHaveText('Reconnecting…');
  }

  await player.press('Draw');
  await loseAnswer('Offer a draw', { offer: { kind: 'draw' } }, 'decline');
  await expect(player.prompt).toHaveText('The answer is no. Play on!');
  await expect(player.page.getByRole('timer')).toBeVisible();
  await friend.command(id, 'offer_pause');
  await loseAnswer('Yes', { status: 'paused' });
  await loseAnswer('Resume', { status: 'playing' });
  await player.press('Resign');
  await loseAnswer('Resign', { status: 'finished' });
  await player.press('Play again');
  await player.control('Stop waiting').waitFor();
  expect(errors).toEqual([]);
});

test('in Dou Dizhu without a clock, an absent seat is handed to auto-play', async ({
  server,
  player,
}) => {
  const table = await DouDizhuApiTable.seat(player, server);
  await table.makeLandlord(1);
  await expect(player.prompt).toContainText('is away.');
  await player.control('Use auto-play').waitFor({ timeout: 45_000 });
  await player.press('Use auto-play');
  await expect(new DouDizhuPlayer(player).seat(1)).toContainText('Auto-play');
});
