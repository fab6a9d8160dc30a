import { refusalOf } from '../api/error';
import type { Game, Options } from './game';

/** Ties a game's `Stakes` to the button under it, so that what is staked is what was shown. */
export class ShownStake {
  /** The ids of the player's own cards on the screen, or null while they are not there. */
  cards: string[] | null = $state.raw(null);
  /** Rises when the cards on the screen prove to be out of date. */
  changes: number = $state(0);

  isReady(game: Game, options: Options): boolean {
    return !game.hasStakes?.(options) || this.cards !== null;
  }

  /** Makes a request that names the cards. Someone who is not signed in yet has none to name. */
  async send<Answer>(request: (stake?: string[]) => Promise<Answer>): Promise<Answer> {
    try {
      return await request(this.cards?.length ? this.cards : undefined);
    } catch (error) {
      if (refusalOf(error).reason === 'deck_changed') this.changes += 1;
      throw error;
    }
  }
}
