/** A site with something on each page of the admin console, and a walk through those pages. */

import { expect } from '@playwright/test';
import { ApiPlayer } from './api-player';
import type { Player } from './player';
import { ADMINISTRATOR, type TestServer } from './server';
import { wordsOf } from './words';

export const FEEDBACK_MESSAGE = 'More owls, <b>please</b>.\n谢谢';

/**
 * Maple has lost to a bot and is playing Hazel, who has sent feedback and reported Maple. Maple's
 * name has since been blocked.
 */
export async function populateSite(server: TestServer): Promise<{ match: string }> {
  const admin = await server.administrator();
  const maple = await ApiPlayer.register(server, 'Maple');
  const hazel = await ApiPlayer.register(server, 'Hazel');
  await maple.playBots('gomoku', 2, 2);
  const match = await maple.meet(hazel);
  await hazel.call('/feedback', { message: FEEDBACK_MESSAGE, contact: 'hazel@example.com' });
  await hazel.call('/reports', { user_id: maple.id, reason: 'stalling', match });
  await server.call('/admin/site', admin, { blocked_words: ['maple'] }, 'PUT');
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
  const checkpoint = async (screen: string): Promise<void> => {
    const proof = admin.page.getByRole(screen === 'site' ? 'switch' : 'table');
    await expect(proof.first(), screen).toBeVisible();
    await visit(`admin-${screen}`);
  };
  await enterConsole(admin);
  for (const [screen, name] of Object.entries(pages)) {
    await admin.touch(admin.page.getByRole('navigation').getByRole('link', { name }));
    await checkpoint(screen);
  }
  await admin.press(pages.reports, 'Maple');
  await expect(admin.page.getByRole('table')).toHaveCount(2);
  await checkpoint('user');
  await admin.press(actions.ban);
  await checkpoint('ban');
}
