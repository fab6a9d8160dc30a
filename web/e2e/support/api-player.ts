import type { Match, QueueStatus, Session } from '../../src/api/types';
import type { TestServer } from './server';

/** A registered player whom the test plays through the API. */
export class ApiPlayer {
  readonly #server: TestServer;
  readonly #session: Session;

  private constructor(server: TestServer, session: Session) {
    this.#server = server;
    this.#session = session;
  }

  static async register(server: TestServer, nickname: string): Promise<ApiPlayer> {
    return new ApiPlayer(server, await server.register(nickname));
  }

  /** The user of a browser, as if on another device. */
  static as(server: TestServer, session: Session): ApiPlayer {
    return new ApiPlayer(server, session);
  }

  get id(): string {
    return this.#session.user.id;
  }

  call<T = Match>(path: string, body?: object, method?: string): Promise<T> {
    return this.#server.call(path, this.#session.access_token, body, method);
  }

  /** Asks `other` to be a friend, or accepts. */
  async befriend(other: ApiPlayer): Promise<void> {
    await this.call(`/me/friends/${other.id}`, {}, 'PUT');
  }

  queue(game: string): Promise<QueueStatus> {
    return this.call('/queue', { game });
  }

  command(id: string, command: string): Promise<Match> {
    return this.call(`/matches/${id}/commands`, { command });
  }

  /** Starts a game against `friend`: Gomoku without a clock, unless `terms` say otherwise. */
  async meet(friend: ApiPlayer, terms: object = {}): Promise<string> {
    const form = { game: 'gomoku', seats: ['me', 'open'], turn_seconds: 0, ...terms };
    const { id, code } = await this.call('/matches', form);
    await friend.call('/matches/join', { code });
    return id;
  }

  async act(id: string, action: string): Promise<void> {
    const { seq } = await this.call(`/matches/${id}`);
    await this.call(`/matches/${id}/actions`, { seq, action });
  }

  /** Plays bots with any legal action, resigns after `turns` of them, and waits for the end. */
  async playBots(game: string, seatCount: number, turns: number, options = {}): Promise<string> {
    const bots = Array<string>(seatCount - 1).fill('bot:easy');
    const { id } = await this.call('/matches', { game, options, seats: ['me', ...bots] });
    for (let played = 0; ;) {
      const { legal, result, seats } = await this.call(`/matches/${id}`);
      if (result) return id;
      const action = legal.find((action) => action === 'bid:3') ?? legal[0];
      if (!action || seats[0]?.resigned) continue;
      if (played < turns) await this.act(id, action);
      else await this.call(`/matches/${id}/commands`, { command: 'resign' });
      played += 1;
    }
  }
}
