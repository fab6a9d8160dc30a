import { expect, type Locator } from '@playwright/test';
import type { View } from '../../src/games/gomoku/model';
import { en } from '../../src/games/gomoku/words.en';
import { zh } from '../../src/games/gomoku/words.zh';
import type { Mode, Player } from './player';
import { zh as shellZh } from './shared-words';

/** What a player does at a Gomoku board. */
export class GomokuPlayer {
  readonly words: typeof en;

  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
    this.words = player.t === shellZh ? zh : en;
  }

  /** The position that the server last sent. */
  get view(): View {
    return this.#player.match.view as unknown as View;
  }

  /** The stones that are drawn. */
  get stones(): Locator {
    return this.#player.page.locator('.board .stone');
  }

  get entry(): Locator {
    return this.#player.field(this.words.entry.label);
  }

  async start(mode: Exclude<Mode, 'friend'>, ...choices: string[]): Promise<void> {
    await this.#player.createOf('gomoku', mode, ...choices);
    await this.entry.waitFor();
  }

  /** Plays each point with a finger: one tap to aim, and one to confirm. */
  tap(...points: string[]): Promise<void> {
    return this.#play(points, async (point) => {
      await this.#player.tapPoint(point);
      await this.#player.tapPoint(point);
    });
  }

  click(...points: string[]): Promise<void> {
    return this.#play(points, (point) => this.#player.tapPoint(point));
  }

  type(...points: string[]): Promise<void> {
    return this.#play(points, (point) => this.enter(point));
  }

  /** Types `text` and sends it, whatever comes of that. */
  async enter(text: string): Promise<void> {
    await this.entry.fill(text);
    await this.#player.page.keyboard.press('Enter');
  }

  async untilTurn(): Promise<void> {
    await this.#player.untilMatch((match) => match.legal.length > 0);
  }

  /** Checks the server's moves, and that the screen has caught up with them. */
  async expectMoves(...moves: string[]): Promise<void> {
    await expect.poll(() => this.view.moves, { intervals: [10] }).toEqual(moves);
    await expect(this.stones).toHaveCount(moves.length);
  }

  async #play(points: string[], place: (point: string) => Promise<void>): Promise<void> {
    await this.entry.waitFor();
    for (const point of points) {
      await this.untilTurn();
      await place(point);
      await this.#player.untilMatch(() => this.view.moves.includes(point));
    }
  }
}
