import type { Match, Session } from '../../src/api/types';
import type { Card, View } from '../../src/games/dou-dizhu/model';
import type { Options } from '../../src/match/game';
import type { Player } from './player';
import type { TestServer } from './server';

export type DouDizhuMatch = Match & { view: View };

interface TableTerms {
  turnSeconds?: number;
  options?: Options;
  /** No route takes a seed, so tables are made until this and the three hands suit the test. */
  speaksFirst?: boolean;
  dealSuits?: (hands: Card[][]) => boolean;
}

/** A Dou Dizhu table with a browser in seat 0, whose other seats the test plays through the API. */
export class DouDizhuApiTable {
  readonly #server: TestServer;
  readonly #tokens: string[];
  #id = '';

  private constructor(server: TestServer, tokens: string[]) {
    this.#server = server;
    this.#tokens = tokens;
  }

  static async seat(
    player: Player,
    server: TestServer,
    { turnSeconds = 0, options = {}, speaksFirst, dealSuits = () => true }: TableTerms = {},
  ): Promise<DouDizhuApiTable> {
    const guest = (): Promise<Session> => server.call('/auth/guest', undefined, {});
    const sessions = [await player.becomeGuest(), await guest(), await guest()];
    const tokens = sessions.map(({ access_token }) => access_token);
    const table = new DouDizhuApiTable(server, tokens);
    do await table.#deal(turnSeconds, options);
    while ((speaksFirst && (await table.seenBy(0)).turn !== 0) || !dealSuits(await table.hands()));
    await player.page.goto(table.path);
    return table;
  }

  get path(): string {
    return `/match/${this.#id}`;
  }

  seenBy(seat: number): Promise<DouDizhuMatch> {
    return this.#server.call(`/matches/${this.#id}`, this.#tokens[seat]);
  }

  hands(): Promise<Card[][]> {
    return Promise.all([0, 1, 2].map(async (seat) => (await this.seenBy(seat)).view.hand ?? []));
  }

  /** Acts for the seat whose turn it is. */
  async act(action: string): Promise<void> {
    const { seq, turn } = await this.seenBy(0);
    await this.#server.call(`/matches/${this.#id}/actions`, this.#tokens[turn ?? 0], {
      seq,
      action,
    });
  }

  async passUntil(seat: number): Promise<void> {
    while ((await this.seenBy(0)).turn !== seat) await this.act('pass');
  }

  async makeLandlord(seat: number): Promise<void> {
    await this.passUntil(seat);
    await this.act('bid:3');
  }

  async #deal(turn_seconds: number, options: Options): Promise<void> {
    const [host, ...friends] = this.#tokens;
    const form = { game: 'dou-dizhu', seats: ['me', 'open', 'open'], turn_seconds, options };
    const { id, code } = await this.#server.call<Match>('/matches', host, form);
    for (const friend of friends) await this.#server.call('/matches/join', friend, { code });
    this.#id = id;
  }
}
