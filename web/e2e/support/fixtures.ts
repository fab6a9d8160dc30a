import { test as base, expect, type BrowserContextOptions } from '@playwright/test';
import { Mailbox } from './mailbox';
import { Player } from './player';
import { Server } from './server';
import { Wire } from './wire';

export type NewPlayer = (options?: BrowserContextOptions) => Promise<Player>;

interface Fixtures {
  serverSettings: Record<string, string>;
  server: Server;
  wire: Wire;
  /** Gives the server somewhere to send mail. */
  mailbox: Mailbox;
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

export const test = base.extend<Fixtures>({
  serverSettings: [{}, { option: true }],

  async server({ serverSettings }, use, { project }) {
    if (project.name === 'mysql' && !process.env.AMBUSH_TEST_MYSQL_URL) {
      throw new Error(
        'Set AMBUSH_TEST_MYSQL_URL to a server, such as mysql://root@127.0.0.1:3306.',
      );
    }
    const server = new Server(serverSettings);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.remove();
    }
  },

  async wire({ server }, use) {
    const wire = new Wire(server.url);
    await wire.open();
    await use(wire);
    wire.close();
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

  async newPlayer({ browser, server, locale, hasTouch }, use) {
    const players: Player[] = [];
    await use(async (overrides) => {
      const options = { baseURL: server.url, locale, hasTouch, ...overrides };
      const context = await browser.newContext(options);
      await context.addInitScript(openDialogsAtOnce);
      const player = new Player(await context.newPage(), options);
      players.push(player);
      return player;
    });
    const complaints = players.flatMap((player) => player.complaints());
    for (const { page } of players) await page.context().close();
    expect(complaints).toEqual([]);
  },

  async player({ newPlayer }, use) {
    await use(await newPlayer());
  },
});

export { expect };
