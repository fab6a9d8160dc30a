import { expect, type Locator } from '@playwright/test';
import type { Match, Session } from '../../src/api/types';
import { readAction, type Placement, type View } from '../../src/games/fantasy-kill/model';
import { en } from '../../src/games/fantasy-kill/words.en';
import { zh } from '../../src/games/fantasy-kill/words.zh';
import type { Player } from './player';
import type { TestServer } from './server';
import { zh as shellZh } from './shared-words';

export type FantasyKillMatch = Match & { view: View; last: { effects: Placement } | null };

/** What a player does at a Fantasy Kill table. */
export class FantasyKillPlayer {
  readonly player: Player;
  readonly words: typeof en;

  constructor(player: Player) {
    this.player = player;
    this.words = player.t === shellZh ? zh : en;
  }

  get view(): View {
    return this.player.match.view as unknown as View;
  }

  get hand(): Locator {
    return this.player.page.locator('.near-hand button');
  }

  cell(cell = ''): Locator {
    return this.player.page.locator(`[data-cell="${cell}"]`);
  }

  list(name: string): Locator {
    return this.player.page.getByRole('list', { name, exact: true });
  }

  /** Plays `action` by tapping its card, and then its cell or the button that takes the prize. */
  async play(action: string): Promise<void> {
    const { player } = this;
    const { index = 0, cell } = readAction(action);
    const { seq, you } = player.match;
    await expect(this.hand).toHaveCount(cell ? (this.view.hands[you ?? 0]?.length ?? 0) : 5);
    await player.touch(this.hand.nth(index));
    await player.touch(cell ? this.cell(cell) : player.page.locator('.far-hand button'));
    await player.untilMatch((match) => match.seq > seq);
  }

  /** Expects the grid to come to rest on the server's position. */
  async expectGrid(): Promise<void> {
    await expect(this.player.page.locator('[data-cell] [data-card]')).toHaveCount(
      Object.keys(this.view.board).length,
    );
    for (const [cell, placed] of Object.entries(this.view.board)) {
      await expect(
        this.cell(cell).locator(`[data-card="${placed?.card.id}"][data-owner="${placed?.owner}"]`),
      ).toBeVisible();
    }
  }
}

/** A table for two, whose seats the test plays through the API. */
export class FantasyKillApiTable {
  match!: FantasyKillMatch;

  readonly #server: TestServer;
  readonly #tokens: string[];

  constructor(server: TestServer, sessions: Session[]) {
    this.#server = server;
    this.#tokens = sessions.map(({ access_token }) => access_token);
  }

  /** Seat 0 is `player`'s, and seat 1 a guest's who has no browser. */
  static async between(server: TestServer, player: Player): Promise<FantasyKillApiTable> {
    const other = server.call<Session>('/auth/guest', undefined, {});
    return new FantasyKillApiTable(server, await Promise.all([player.becomeGuest(), other]));
  }

  async deal(options: object, turn_seconds = 0): Promise<void> {
    const form = { game: 'fantasy-kill', seats: ['me', 'open'], turn_seconds, options };
    const { code } = await this.#server.call<Match>('/matches', this.#tokens[0], form);
    this.match = await this.#server.call('/matches/join', this.#tokens[1], { code });
  }

  /** Makes `action`, or else any legal one, for the seat whose turn it is. */
  async act(action?: string): Promise<void> {
    const [path, token] = [`/matches/${this.match.id}`, this.#tokens[this.match.turn ?? 0]];
    const { seq, legal } = await this.#server.call<Match>(path, token);
    const body = { seq, action: action ?? legal[Math.floor(Math.random() * legal.length)] };
    this.match = await this.#server.call(`${path}/actions`, token, body);
  }

  async resign(seat: number): Promise<void> {
    const path = `/matches/${this.match.id}/commands`;
    this.match = await this.#server.call(path, this.#tokens[seat], { command: 'resign' });
  }

  /**
   * Plays at random until a move suits the test, sets the position before it up at a new table,
   * and gives that move. Without walls or elements, only who starts differs between deals.
   */
  async setUpMove(options: object, suits: (match: FantasyKillMatch) => boolean): Promise<string> {
    for (;;) {
      await this.deal(options);
      const { first } = this.match;
      const script: string[] = [];
      while (this.match.turn !== null && this.match.seq < 9) {
        await this.act();
        script.push(this.match.last?.action ?? '');
        if (!suits(this.match)) continue;
        do await this.deal(options);
        while (this.match.first !== first);
        for (const action of script.slice(0, -1)) await this.act(action);
        return script.at(-1) ?? '';
      }
    }
  }

  async show(player: Player): Promise<void> {
    await player.page.goto(`/match/${this.match.id}`);
    await player.skipSpinner();
  }
}
