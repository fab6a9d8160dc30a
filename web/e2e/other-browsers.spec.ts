/** A real Firefox and a real WebKit each play all four games to the end. */

import { By } from 'selenium-webdriver';
import type { Match } from '../src/api/types';
import { playsOf } from '../src/games/dou-dizhu/model';
import { en as douDizhu } from '../src/games/dou-dizhu/words.en';
import { readAction } from '../src/games/fantasy-kill/model';
import { readMove } from '../src/games/forest-ambush/model';
import { en as forestAmbush } from '../src/games/forest-ambush/words.en';
import { en as ladder } from '../src/ladder/words.en';
import { en as study } from '../src/study/words.en';
import { expect, test } from './support/fixtures';
import { chooseAction } from './support/forest-ambush';
import type { GameId, Player } from './support/player';
import { en } from './support/shared-words';
import { GAME_IDS } from './support/turns';
import { withBrowser } from './support/webdriver';
import { WebDriverPlayer } from './support/webdriver-player';

const point = (name: string): By => By.css(`[data-point="${name}"]`);

const TAKE_TURN: Record<GameId, (player: WebDriverPlayer, match: Match) => Promise<void>> = {
  async 'forest-ambush'(player, match) {
    const { from, to } = readMove(chooseAction(match as Player['match']));
    if (from) await player.click(point(from));
    await (to ? player.click(point(to)) : player.press(forestAmbush.board.pass));
  },

  // Filling the board from a corner soon makes five, or lets the bot do so.
  gomoku: (player, { legal: [first = ''] }) => player.click(point(first)),

  async 'dou-dizhu'(player, { legal }) {
    const { actions } = douDizhu;
    if (legal.includes('bid:3')) return player.press(actions.bid(3));
    if (playsOf(legal).length === 0) return player.press(actions.pass);
    await player.press(actions.hint);
    await player.press(actions.play);
  },

  async 'fantasy-kill'(player, { legal: [first = ''] }) {
    const { index = 0, cell } = readAction(first);
    await player.click(By.css(`.near-hand li:nth-child(${index + 1}) button`));
    await player.click(By.css(`[data-cell="${cell}"]`));
  },
};

/** From the home screen to the table. */
async function startGame(player: WebDriverPlayer, game: GameId): Promise<void> {
  await player.click(By.css(`main label:nth-of-type(${GAME_IDS.indexOf(game) + 1})`));
  await player.click(By.css(`a[href="/games/${game}/new?with=bot"]`));
  await player.press(ladder.plainLevels);
  await player.press(en.levels.easy);
  // These rules make for a shorter game.
  if (game === 'forest-ambush') await player.press('Dusk');
  await player.press(en.newMatch.start);
}

async function playToTheEnd(player: WebDriverPlayer, game: GameId): Promise<Match> {
  let played = -1;
  for (;;) {
    const match = await player.untilMatch(
      (it) => it.game === game && it.seq > played && (it.legal.length > 0 || it.result !== null),
    );
    if (match.result) return match;
    await TAKE_TURN[game](player, match);
    played = match.seq;
  }
}

function headlineOf({ result, you }: Match): string {
  const winners = result?.winners ?? [];
  if (winners.length === 0) return en.result.draw;
  return winners.some((seat) => seat === you) ? en.result.win : en.result.loss;
}

for (const name of ['Firefox', 'WebKit'] as const) {
  test(`${name} plays every game to its end`, { tag: '@other-browsers' }, async ({ server }) => {
    await withBrowser(name, async (driver) => {
      const player = new WebDriverPlayer(driver);
      await player.open(server.url);

      for (const game of GAME_IDS) {
        await test.step(game, async () => {
          await startGame(player, game);
          const match = await playToTheEnd(player, game);
          expect(match.result?.reason).toBe('rules');
          await player.untilShown(By.xpath(`//h2[normalize-space()="${headlineOf(match)}"]`));
          expect(await player.errors()).toEqual([]);
          await driver.navigate().back();
        });
      }

      await test.step('the module and the bots’ worker', async () => {
        await player.open(`${server.url}/games/gomoku/board`);
        await player.untilShown(By.css(`[aria-label="${study.bestMoves}"] .sunny`));
      });
    });
  });
}
