/** Plays each game to its end against each level, in both languages, and saves pictures on the way. */

import { DouDizhuPlayer } from './support/dou-dizhu';
import { FantasyKillPlayer } from './support/fantasy-kill';
import { expect, test } from './support/fixtures';
import { chooseAction, whoseTurn } from './support/forest-ambush';
import { GomokuPlayer } from './support/gomoku';
import type { GameId, Player } from './support/player';
import { SCREENSHOTS } from './support/screenshots';

const TURN_TO_PICTURE = 3;

const TAKE_TURN: Record<GameId, (player: Player) => Promise<void>> = {
  'forest-ambush': (player) => player.play(chooseAction(player.match)),
  gomoku(player) {
    const { legal } = player.match;
    return new GomokuPlayer(player).tap(legal[Math.floor(legal.length / 2)] ?? '');
  },
  'dou-dizhu': (player) => new DouDizhuPlayer(player).takeTurn(),
  'fantasy-kill': (player) => new FantasyKillPlayer(player).play(player.match.legal[0] ?? ''),
};

test.use({ serverSettings: { AMBUSH_BOT_THINK_MS: '100' } });

for (const game of Object.keys(TAKE_TURN) as GameId[]) {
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
        await player.untilMatch(({ seats }) => seats.some(({ bot }) => bot === level));
        if (game === 'forest-ambush' || game === 'fantasy-kill') await player.skipSpinner();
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
