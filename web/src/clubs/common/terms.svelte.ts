import type { GameInfo } from '../../api/types';
import { Resource } from '../../app/async-state.svelte';
import { loadGame } from '../../games/registry';
import { offeredGames } from '../../local/offered-games';
import { timeControlOf, type TimeControl } from '../../match/clocks';
import type { Game, Options } from '../../match/game';
import { chosenEntry } from '../../widgets/offered-entries';

/** The game, options and clock that a leader or an organiser is choosing for others. */
export class Terms {
  gameId: string = $state(chosenEntry()?.id ?? '');
  time: TimeControl = $state.raw({});
  readonly loaded: Resource<{ game: Game; info?: GameInfo }>;

  /** By game, since options belong to one. */
  #chosen: Record<string, Options> = $state({});

  constructor(time: TimeControl) {
    this.time = time;
    this.loaded = new Resource(
      async () => {
        const id = this.gameId;
        const [game, catalogue] = await Promise.all([loadGame(id), offeredGames()]);
        return { game, info: catalogue.find((info) => info.id === id) };
      },
      () => this.gameId,
    );
  }

  get seats(): number {
    return this.loaded.value?.info?.seats ?? 2;
  }

  get options(): Options {
    const usual = this.loaded.value?.info?.options.map((option) => [option.name, option.default]);
    return { ...Object.fromEntries(usual ?? []), ...this.#chosen[this.gameId] };
  }

  /** Nobody's cards may be staked by someone else. */
  get hasStakes(): boolean {
    return Boolean(this.loaded.value?.game.hasStakes?.(this.options));
  }

  get isReady(): boolean {
    return this.loaded.value !== undefined && !this.hasStakes;
  }

  get form(): TimeControl & { game: string; options: Options } {
    return { game: this.gameId, options: this.options, ...timeControlOf(this.time) };
  }

  choose(options: Options): void {
    this.#chosen[this.gameId] = { ...this.#chosen[this.gameId], ...options };
  }
}
