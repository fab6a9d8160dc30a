import { test as base, expect, type BrowserContextOptions } from '@playwright/test';
import { Mailbox } from './mailbox';
import { Player } from './player';
import { Redis } from './redis';
import { BINARY, TestServer } from './server';
import { TcpProxy } from './tcp-proxy';

export type NewPlayer = (options?: BrowserContextOptions) => Promise<Player>;

interface Fixtures {
  serverSettings: Record<string, string>;
  serverBinary: string;
  server: TestServer;
  tcpProxy: TcpProxy;
  /** Gives the server somewhere to send mail. */
  mailbox: Mailbox;
  /** Makes the server one of two nodes, on its MySQL database and one Redis. This is the other. */
  otherNode: TestServer;
  /** Opens another browser. Any console error or foreign request in it fails the test. */
  newPlayer: NewPlayer;
  player: Player;
}

/** On a busy machine a dialog that is popping in can look still, then move from under a tap. */
function openDialogsAtOnce(): void {
  addEventListener('animationstart', ({ target }) => {
    if (!(target instanceof Element && target.matches('dialog > .card'))) return;
    for (const opening of target.getAnimations()) opening.finish();
  });
}

/** Without a graphics card, drawing what bobs or spins for ever takes a sixth of a core. */
function stopEndlessAnimations(): void {
  addEventListener('animationstart', ({ target }) => {
    if (!(target instanceof Element)) return;
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    }
  });
}

export const test = base.extend<Fixtures>({
  serverSettings: [{}, { option: true }],
  serverBinary: [BINARY, { option: true }],

  async server({ serverSettings, serverBinary }, use, { project }) {
    if (project.name === 'mysql' && !process.env.AMBUSH_TEST_MYSQL_URL) {
      throw new Error(
        'Set AMBUSH_TEST_MYSQL_URL to a server, such as mysql://root@127.0.0.1:3306.',
      );
    }
    const server = new TestServer(serverSettings, serverBinary);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.remove();
    }
  },

  async tcpProxy({ server }, use) {
    const tcpProxy = new TcpProxy(server.url);
    await tcpProxy.open();
    await use(tcpProxy);
    tcpProxy.close();
  },

  async mailbox({ server }, use) {
    const mailbox = new Mailbox();
    try {
      await mailbox.open();
      await server.kill();
      await server.start({ SMTP_URL: mailbox.url, AMBUSH_PUBLIC_URL: server.url });
      await use(mailbox);
    } finally {
      mailbox.close();
    }
  },

  async otherNode({ server }, use) {
    const redis = new Redis();
    const shared = { REDIS_URL: redis.url, DATABASE_URL: server.databaseUrl ?? '' };
    const other = new TestServer(shared);
    try {
      await redis.start();
      await server.kill();
      await server.start(shared);
      await other.start();
      await use(other);
    } finally {
      await other.remove();
      await redis.remove();
    }
  },

  async newPlayer({ browser, server, locale, hasTouch }, use) {
    const players: Player[] = [];
    await use(async (overrides) => {
      const options = { baseURL: server.url, locale, hasTouch, ...overrides };
      const context = await browser.newContext(options);
      await context.addInitScript(openDialogsAtOnce);
      await context.addInitScript(stopEndlessAnimations);
      const player = new Player(await context.newPage(), options);
      players.push(player);
      return player;
    });
    const errors = players.flatMap((player) => player.errors());
    for (const { page } of players) await page.context().close();
    expect(errors).toEqual([]);
  },

  async player({ newPlayer }, use) {
    await use(await newPlayer());
  },
});

export { expect };
