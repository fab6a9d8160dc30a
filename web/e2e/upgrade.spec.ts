/** Upgrades a site from an earlier release's real binary. `.ci/upgrade` builds that, and runs these. */

import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Session } from '../src/api/types';
import { FilledSite } from './support/filled-site';
import { expect, test } from './support/fixtures';
import type { GameId, Player } from './support/player';
import { Redis } from './support/redis';
import { BINARY, TestServer } from './support/server';
import { GAME_IDS, sitDown, TAKE_TURN } from './support/turns';
import { INSTALL_TIMEOUT_MS, until } from './support/until';

/** A checkout of that release, in which it has been built. */
const EARLIER = process.env.AMBUSH_EARLIER ?? 'AMBUSH_EARLIER-is-not-set';
const EARLIER_BINARY = join(EARLIER, 'target/debug/ambush');
const TAG = { tag: '@upgrade' };

test.use({ serverBinary: EARLIER_BINARY });

async function upgrade(server: TestServer): Promise<void> {
  await server.kill();
  server.binary = BINARY;
  await server.start();
}

function startingScript({ page }: Player): Promise<string | null> {
  return page.locator('script[type=module]').getAttribute('src');
}

/** Makes so many turns through the screen, unless the match ends first. */
async function takeTurns(player: Player, game: GameId, turns: number): Promise<void> {
  for (let turn = 0; turn <= turns; turn += 1) {
    await player.untilMatch(({ legal, result }) => legal.length > 0 || Boolean(result));
    if (player.match.result || turn === turns) return;
    await TAKE_TURN[game](player);
  }
}

test('a killed site opens whole, and its matches play on', TAG, async ({ server }, testInfo) => {
  const site = await FilledSite.on(server);
  const before = await site.answers();
  const form = { game: 'gomoku', seats: ['me', 'open'] };
  const invitation = await site.player(0).call('/matches', form);

  await upgrade(server);
  expect(await site.answers()).toMatchObject(before);
  for (const [index, { user, refresh_token }] of site.sessions.entries()) {
    const renewed = await server.call<Session>('/auth/refresh', undefined, { refresh_token });
    expect(renewed.user.id).toBe(user.id);
    site.sessions[index] = renewed;
  }
  expect((await server.signIn('fox@example.org')).user.nickname).toBe('Fox');
  const joined = await site.player(2).call('/matches/join', { code: invitation.code });
  expect(joined).toMatchObject({ id: invitation.id, status: 'playing' });

  await site.finishAll();
  const ratings = `/users/${site.player(0).id}/ratings?game=gomoku`;
  expect((await site.player(0).call<{ items: unknown[] }>(ratings)).items).toHaveLength(2);
  for (const id of [...site.finished, ...site.live]) {
    const file = testInfo.outputPath(`${id}.json`);
    writeFileSync(file, JSON.stringify(await site.player(0).call(`/matches/${id}/replay`)));
    expect(() => server.verify(file)).not.toThrow();
  }
});

for (const game of GAME_IDS) {
  const name = `the earlier client plays on in ${game}, and is replaced at home`;
  test(name, TAG, async ({ server, newPlayer }) => {
    const player = await newPlayer({ serviceWorkers: 'allow' });
    const { page, t } = player;
    player.allowError(/net::ERR_|WebSocket/);
    const { user } = await player.becomeGuest();
    await player.untilInstalled();
    await player.press(t.options.mute);
    await player.open(game, t.modes.bot);
    await player.press(t.newMatch.start);
    await sitDown(player, game);
    await takeTurns(player, game, 1);
    const [earlierScript, stateBefore] = [await startingScript(player), player.match];

    await upgrade(server);
    await player.untilMatch((match) => match !== stateBefore);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await takeTurns(player, game, 2);
    expect(player.match.seq).toBeGreaterThan(stateBefore.seq);
    expect(await startingScript(player)).toBe(earlierScript);

    const { id, seq } = player.match;
    await page.goBack();
    await expect
      .poll(() => startingScript(player).catch(() => earlierScript), {
        timeout: INSTALL_TIMEOUT_MS,
      })
      .not.toBe(earlierScript);
    await expect(page.getByRole('link', { name: user.nickname })).toBeVisible();
    await expect(player.control(t.options.mute)).toHaveAttribute('aria-pressed', 'true');
    await player.touch(page.locator(`a[href="/match/${id}"]`));
    await sitDown(player, game);
    await takeTurns(player, game, 1);
    expect(player.match.seq).toBeGreaterThan(seq);
  });
}

test(
  'the earlier client needs no service worker to be replaced',
  TAG,
  async ({ server, player }) => {
    const { page, t } = player;
    player.allowError(/net::ERR_|WebSocket|404|MIME type/);
    const { user } = await player.becomeGuest();
    const earlierScript = await startingScript(player);

    await upgrade(server);
    // This screen's code is in a file that the new release does not have.
    await player.press(t.record.title);
    await expect(player.heading(t.record.recent)).toBeVisible();
    expect((await player.session()).user.id).toBe(user.id);
    expect(await startingScript(player)).not.toBe(earlierScript);
    await expect(page).toHaveURL('/record');
  },
);

test('the earlier example bot plays every game', TAG, async ({ server }) => {
  await upgrade(server);
  const env = { PATH: process.env.PATH };
  for (const game of GAME_IDS) {
    const command = [join(EARLIER, 'docs/examples/bot.py'), game, '--server', server.url];
    const { stdout } = await promisify(execFile)('python3', command, { env });
    expect(stdout).toContain("'reason': 'rules'");
  }
});

test('two nodes are upgraded by the steps in the manual', TAG, async ({ server }, testInfo) => {
  test.skip(!server.databaseUrl, 'Nodes need MySQL.');
  const redis = new Redis();
  const shared = { REDIS_URL: redis.url, DATABASE_URL: server.databaseUrl ?? '' };
  const earlier = [
    new TestServer(shared, EARLIER_BINARY),
    new TestServer(shared, EARLIER_BINARY),
  ] as const;
  const later = [new TestServer(shared), new TestServer(shared)] as const;
  await server.kill();
  try {
    await redis.start();
    for (const node of earlier) await node.start();
    const site = await FilledSite.on(earlier[0]);
    later[0].export(testInfo.outputPath('site.jsonl'));

    const starting = Promise.all(later.map((node) => node.start()));
    await until(
      'the new nodes to wait',
      () => later.every(({ log }) => log.includes('waiting for')),
      60_000,
    );
    // The database is migrated now, and the earlier nodes must still be able to end a match in it.
    site.server = earlier[1];
    for (const id of site.live) await site.play(id, 1);
    for (const id of site.live.splice(1, 2)) site.finished.push((await site.play(id, Infinity)).id);
    const before = await site.answers();

    await Promise.all(earlier.map((node) => node.kill('SIGTERM')));
    await starting;
    site.server = later[0];
    expect(await site.answers()).toMatchObject(before);
    site.server = later[1];
    await site.finishAll();
  } finally {
    for (const node of [...earlier, ...later]) await node.remove();
    await redis.remove();
  }
});
