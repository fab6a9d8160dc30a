import { formatSigned } from '../src/match/points';
import { DouDizhuPlayer } from './support/dou-dizhu';
import { DouDizhuApiTable } from './support/dou-dizhu-api-table';
import { expect, test } from './support/fixtures';
import { addLocalVoice, recordSpeech } from './support/speech';

test('a deal with robbing and doubling is called aloud, and its score is worked out', async ({
  server,
  player,
}) => {
  const { page, dialog } = player;
  const me = new DouDizhuPlayer(player);
  const spoken = await recordSpeech(page);
  const options = { bidding: 'rob', doubling: true };
  const table = await DouDizhuApiTable.seat(player, server, { options, speaksFirst: true });
  await expect(page.locator('header')).toContainText('Call and rob, Doubling');
  await addLocalVoice(page);

  await me.send('Call');
  await table.act('pass');
  await table.act('rob');
  await expect(me.call(1)).toHaveText('Don’t rob');
  await expect(page.getByText('Score ×2')).toBeVisible();
  await expect.poll(() => spoken.at(-1)).toBe('en-GB: Rob');
  // The next question is this player's too, and its No comes to be at the same place.
  await player.doubleTap(player.control('Don’t rob'));
  await me.send('Double');
  await table.act('pass');
  await table.act('double');
  await expect(page.getByRole('img', { name: 'Doubled' })).toHaveCount(2);

  // The landlord makes its longest play each time, and nobody answers.
  for (let match = await table.seenBy(2); !match.result; match = await table.seenBy(2)) {
    if (match.turn !== 0) {
      await table.act([...match.legal].sort((a, b) => b.length - a.length)[0] ?? 'pass');
      continue;
    }
    const played = match.view.history.at(-1)?.cards ?? [];
    await expect(page.locator('[data-top-play] svg')).toHaveCount(played.length);
    await me.send('Pass');
  }

  await dialog.waitFor();
  const stake = 2 * 2 ** me.view.bombs * 2;
  await expect(dialog).toContainText(new RegExp(`1 Base\\W+2 1 rob.+ 2 Spring = ${stake} `));
  const rows: [string, number][] = [
    [`${stake} × peasant 2 × landlord 2`, -4 * stake],
    [`${stake} × peasant 1 × landlord 2`, -2 * stake],
    [`Both peasants: ${4 * stake} + ${2 * stake}`, 6 * stake],
  ];
  for (const [seat, [working, score]] of rows.entries()) {
    const row = dialog.locator(`[data-seat="${seat}"]`);
    await expect(row).toContainText(working);
    await expect(row.getByRole('cell').first()).toHaveText(formatSigned(score));
  }

  await player.press('Replay');
  await page.getByRole('slider').fill('4');
  const spokenAtTable = spoken.length;
  await page.getByRole('slider').fill('5');
  await expect(player.prompt).toContainText('doubled.');
  // Long enough for a call, which the slider must not bring.
  await page.waitForTimeout(400);
  await player.press('Next move');
  await expect(player.prompt).toContainText('did not double.');
  await expect.poll(() => spoken.slice(spokenAtTable)).toEqual(['en-GB: Don’t double']);
});
