import type { Locator } from '@playwright/test';
import { GomokuPlayer } from './gomoku';
import type { Player } from './player';
import { askRules } from './rules';

const THINK_MS = 60;

/** A character's tile in the new-game form. Its name ends in the player's stars. */
export function rungTile({ page, t }: Player, name: string, stars: number): Locator {
  return page.getByRole('radio', { name: `${name} ${t.common.stars(stars, 3)}` });
}

/** Plays Gomoku to the end with the strongest bot's moves, of which the app knows nothing. */
export async function winAtGomoku(player: Player): Promise<void> {
  const gomoku = new GomokuPlayer(player);
  for (;;) {
    await player.untilMatch(({ legal, result }) => legal.length > 0 || result !== null);
    if (player.match.result) return;
    const start = { game: 'gomoku', options: player.match.options, entries: [] };
    const { best } = askRules('analyse', { start, moves: gomoku.view.moves }, THINK_MS);
    await gomoku.type(best[0]?.action ?? '');
  }
}
