/** A site with something on each page of the admin console, and a walk through those pages. */

import { expect } from '@playwright/test';
import { Rival, wordsOf } from './meeting';
import type { Player } from './player';
import { ADMINISTRATOR, type Server } from './server';

export const MESSAGE = 'More owls, <b>please</b>.\n谢谢';

/** Maple has lost to a bot and is playing Hazel, who has sent feedback and reported Maple. */
export async function populate(server: Server): Promise<{ match: string }> {
  await server.administrator();
  const maple = await Rival.register(server, 'Maple');
  const hazel = await Rival.register(server, 'Hazel');
  await maple.playBots('gomoku', 2, 2);
  const match = await maple.meet(hazel);
  await hazel.call('/feedback', { message: MESSAGE, contact: 'hazel@example.com' });
  await hazel.call('/reports', { user_id: maple.id, reason: 'stalling', match });
  return { match };
}

export async function enterConsole(admin: Player): Promise<void> {
  await admin.page.goto('/sign-in?next=/account');
  await admin.submitAccount('sign-in', ADMINISTRATOR);
  await admin.press(wordsOf(admin).account.console);
}

export async function tourConsole(
  admin: Player,
  visit: (screen: string) => Promise<void>,
): Promise<void> {
  const { pages, actions } = wordsOf(admin).admin;
  const stop = async (screen: string): Promise<void> => {
    await expect(admin.page.getByRole('table').first(), screen).toBeVisible();
    await visit(`admin-${screen}`);
  };
  await enterConsole(admin);
  for (const [screen, name] of Object.entries(pages)) {
    await admin.touch(admin.page.getByRole('navigation').getByRole('link', { name }));
    await stop(screen);
  }
  await admin.press(pages.reports, 'Maple');
  await expect(admin.page.getByRole('table')).toHaveCount(2);
  await stop('user');
  await admin.press(actions.ban);
  await stop('ban');
}
