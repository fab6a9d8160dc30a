import { router } from '../app/router.svelte';
import { findGame } from '../games/registry';
import { offeredEntries } from '../widgets/offered-entries';

/** The game that a screen is showing, kept in the address's `game` parameter. */
export class ChosenGame {
  #chosen: string | undefined = $state(findGame(router.parameter('game') ?? '')?.id);

  readonly #usual: () => string | undefined;

  /** Until one is chosen it is `usual`, or else the first game. */
  constructor(usual: () => string | undefined = () => undefined) {
    this.#usual = usual;
  }

  get id(): string {
    return this.#chosen ?? this.#usual() ?? offeredEntries()[0]?.id ?? '';
  }

  set id(game: string) {
    this.#chosen = game;
    router.setParameters({ game });
  }
}
