/** A small site that is filled and read through routes that every release has. */

import { expect } from '@playwright/test';
import type { Match, Session } from '../../src/api/types';
import { ApiPlayer } from './api-player';
import type { GameId } from './player';
import type { TestServer } from './server';
import { GAME_IDS } from './turns';

const MOVES_IN_HALF_A_MATCH = 5;

export class FilledSite {
  /** Two are registered, and the third is a guest. They sit in this order. */
  readonly sessions: Session[];
  readonly finished: string[] = [];
  readonly live: string[] = [];
  /** The server that the next call goes to. */
  server: TestServer;

  private constructor(server: TestServer, sessions: Session[]) {
    this.server = server;
    this.sessions = sessions;
  }

  static async on(server: TestServer): Promise<FilledSite> {
    const site = new FilledSite(server, [
      await server.register('Fox', 'fox@example.org'),
      await server.register('小熊猫'),
      await server.call<Session>('/auth/guest', undefined, {}),
    ]);
    site.finished.push(await site.#winCards());
    for (const game of GAME_IDS) {
      site.finished.push(await site.#played(await site.#openTable(game), Infinity));
      site.live.push(await site.#played(await site.#openTable(game), MOVES_IN_HALF_A_MATCH));
      site.live.push(await site.#played(await site.#openTable(game, 'bot:easy'), 1));
    }
    site.finished.push(await site.#played(await site.#meetInQueue('gomoku'), Infinity));
    // It has a running clock, and is rated only after the upgrade.
    site.live.unshift(await site.#played(await site.#meetInQueue('gomoku'), 2));
    return site;
  }

  player(index: number): ApiPlayer {
    return ApiPlayer.as(this.server, this.sessions[index] as Session);
  }

  /** What each user is shown, by their place and the route. A running clock is left out. */
  async answers(): Promise<Record<string, unknown>> {
    const answers: Record<string, unknown> = {};
    for (const [index, { user }] of this.sessions.entries()) {
      const player = this.player(index);
      const own = ['', '/records', '/matches?status=finished', '/cards?limit=200', '/deck'];
      const paths = own.map((page) => `/me${page}`);
      if (!user.guest) paths.push(`/users/${user.id}/ratings?game=gomoku`);
      if (index === 0) paths.push(...this.finished.map((id) => `/matches/${id}/replay`));
      for (const path of paths) answers[`${index} ${path}`] = await player.call(path);
      for (const id of [...this.finished, ...this.live]) {
        const { status, seq, view, legal, result } = await player.call(`/matches/${id}`);
        answers[`${index} ${id}`] = { status, seq, view, legal, result };
      }
    }
    return answers;
  }

  /** Plays so many moves for people, or to the end. It returns when no bot is to move. */
  async play(id: string, moves: number): Promise<Match> {
    for (let played = 0; ;) {
      const match = await this.player(0).call(`/matches/${id}`);
      if (match.result) return match;
      const mover = match.seats[match.turn ?? 0]?.user_id;
      const index = this.sessions.findIndex(({ user }) => user.id === mover);
      if (index < 0) continue;
      if (played === moves) return match;
      const { seq, legal } = await this.player(index).call(`/matches/${id}`);
      const action = legal.find((action) => action === 'bid:3') ?? legal[seq % legal.length];
      await this.player(index).call(`/matches/${id}/actions`, { seq, action });
      played += 1;
    }
  }

  /** Plays every live match to its end, and checks that each is counted once. */
  async finishAll(): Promise<void> {
    const before = await this.#gamesOnRecord();
    for (const id of this.live)
      expect((await this.play(id, Infinity)).result?.reason).toBe('rules');
    expect(await this.#gamesOnRecord()).toBe(before + this.live.length);
  }

  async #gamesOnRecord(): Promise<number> {
    type Records = { items: { win: number; lose: number; draw: number }[] };
    const { items } = await this.player(0).call<Records>('/me/records');
    return items.reduce((sum, { win, lose, draw }) => sum + win + lose + draw, 0);
  }

  async #played(id: string, moves: number): Promise<string> {
    await this.play(id, moves);
    return id;
  }

  async #openTable(game: GameId, other = 'open', options = {}): Promise<string> {
    const seats = game === 'dou-dizhu' ? ['me', other, other] : ['me', other];
    const form = { game, seats, options, turn_seconds: 0 };
    const { id, code } = await this.player(0).call('/matches', form);
    for (const [index, seat] of seats.entries()) {
      if (seat === 'open') await this.player(index).call('/matches/join', { code });
    }
    return id;
  }

  async #winCards(): Promise<string> {
    const id = await this.#openTable('fantasy-kill', 'open', { trade: 'all' });
    await this.play(id, 2);
    await this.player(1).command(id, 'resign');
    const cards = ['hearth-cat', 'hearth-cat', 'moon-rabbit', 'moon-rabbit', 'spark-mouse'];
    await this.player(0).call('/me/deck', { cards }, 'PUT');
    return id;
  }

  async #meetInQueue(game: GameId): Promise<string> {
    for (const index of [0, 1]) await this.player(index).queue(game);
    const matched = async (): Promise<string | null | undefined> =>
      (await this.player(0).call<{ match: string | null }>('/queue')).match;
    await expect.poll(matched).toBeTruthy();
    return (await matched()) ?? '';
  }
}
