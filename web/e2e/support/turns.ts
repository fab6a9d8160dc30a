import { DouDizhuPlayer } from './dou-dizhu';
import { FantasyKillPlayer } from './fantasy-kill';
import { chooseAction } from './forest-ambush';
import { GomokuPlayer } from './gomoku';
import type { GameId, Player } from './player';

/** One legal move in each game, made through the screen. */
export const TAKE_TURN: Record<GameId, (player: Player) => Promise<void>> = {
  'forest-ambush': (player) => player.play(chooseAction(player.match)),
  gomoku(player) {
    const { legal } = player.match;
    return new GomokuPlayer(player).tap(legal[Math.floor(legal.length / 2)] ?? '');
  },
  'dou-dizhu': (player) => new DouDizhuPlayer(player).takeTurn(),
  'fantasy-kill': (player) => new FantasyKillPlayer(player).play(player.match.legal[0] ?? ''),
};

export const GAME_IDS = Object.keys(TAKE_TURN) as GameId[];

/** Waits for the table of a match that has just begun. Two games first show who starts. */
export async function sitDown(player: Player, game: GameId): Promise<void> {
  await player.page.waitForURL(/\/match\//);
  const id = player.page.url().split('/').at(-1);
  await player.untilMatch((match) => match.id === id);
  if (game === 'forest-ambush' || game === 'fantasy-kill') await player.skipSpinner();
}
