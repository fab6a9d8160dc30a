/** Plays each game to its end against each level, in both languages, and saves pictures on the way. */

import { expect, test } from './support/fixtures';
import { whoseTurn } from './support/forest-ambush';
import { SCREENSHOTS } from './support/screenshots';
import { GAME_IDS, sitDown, TAKE_TURN } from './support/turns';

const TURN_TO_PICTURE = 3;

test.use({ serverSettings: { AMBUSH_BOT_THINK_MS: '100' } });

for (const game of GAME_IDS) {
  for (const level of ['easy', 'normal', 'hard'] as const) {
    for (const locale of ['en-GB', 'zh-CN']) {
      const name = `${game} against ${level} in ${locale}`;
      test(name, { tag: '@screenshots' }, async ({ newPlayer }) => {
        const player = await newPlayer({ locale });
        const { page, t } = player;
        const picture = (moment: string): Promise<Buffer> => {
          const path = `${SCREENSHOTS}/every-level/${game}-${locale}-${level}-${moment}.png`;
          return page.screenshot({ path, animations: 'disabled' });
        };
        await player.createOf(game, 'bot', t.levels[level]);
        await sitDown(player, game);
        expect(player.match.seats.map(({ bot }) => bot)).toContain(level);
        for (let turn = 1; await whoseTurn(player); turn += 1) {
          if (turn === TURN_TO_PICTURE) await picture('play');
          await TAKE_TURN[game](player);
        }
        expect(player.match.result?.reason).toBe('rules');
        await expect(player.control(t.result.review)).toBeVisible();
        await picture('result');
      });
    }
  }
}
