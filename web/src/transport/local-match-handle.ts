import { ApiError, refusalOf } from '../api/error';
import type { Hint, Refusal } from '../api/types';
import type { Input, Stepped } from '../engine/calls';
import { askBot, askForHint, warmUpBots } from '../local/bots';
import { MatchClock } from '../local/match-clock';
import { onMatchChange } from '../local/match-store';
import { checkMayStart } from '../local/permission';
import { openMatch, stepMatch } from '../local/steps';
import type {
  CommandRequest,
  MatchHandle,
  MatchTransport,
  MatchWatcher,
  MoveRequest,
} from './match-transport';
import { preferServer } from './prefer-server';
import { formLike } from './same-terms';

/** People need time to follow. It is the server's default. */
const BOT_DELAY_MS = 700;
/** A deadline that is noticed later than this has passed while the page was frozen. */
const FROZEN_MS = 2_000;
/** A bot's turn that began this long ago is being taken up again, and nobody has been waiting. */
const RESUMED_MS = 3_000;
const RETRY_MS = 2_000;

/** Runs one of the device's matches for as long as a table shows it: its clock and its bots. */
export class LocalMatchHandle implements MatchHandle {
  readonly reconnecting = false;
  /** A move is stored or it is not, before a reload can come between. */
  readonly interruptedMove = null;

  readonly #id: string;
  readonly #watcher: MatchWatcher;
  readonly #server: MatchTransport;
  readonly #clock = new MatchClock();
  readonly #unsubscribe: () => void;
  #latest: Stepped | null = null;
  /** The version of the log that a bot is thinking about. */
  #botVersion: number | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #isClosed = false;

  constructor(id: string, watcher: MatchWatcher, server: MatchTransport) {
    this.#id = id;
    this.#watcher = watcher;
    this.#server = server;
    this.#unsubscribe = onMatchChange((changed) => changed === id && void this.#followStore());
    warmUpBots();
    void this.#catchUp();
  }

  act(move: MoveRequest): Promise<Refusal | null> {
    return this.#request(() => this.#step({ request: { act: move } }));
  }

  command(command: CommandRequest): Promise<Refusal | null> {
    const input = { request: { command } };
    const isRematch = command.command === 'rematch';
    return this.#request(() => (isRematch ? this.#playAgain(input) : this.#step(input)));
  }

  async hint(): Promise<Hint> {
    const hint = await askForHint((await openMatch(this.#id)).log);
    // Logged before it is shown. One that fails, or comes too late to be shown, costs no stars.
    if (hint.seq === this.#latest?.snapshot.seq) await this.#step({ request: 'hint' });
    return hint;
  }

  say(): Promise<void> {
    // Table talk is for other people, and there are none.
    return Promise.reject(new ApiError({ code: 'forbidden' }));
  }

  refresh(): void {
    void this.#catchUp();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#unsubscribe();
  }

  async #request(work: () => Promise<void>): Promise<Refusal | null> {
    const refusal = this.#isClosed ? null : await work().then(() => null, refusalOf);
    // A tab that was frozen may not have heard of another's move.
    if (refusal) await this.#followStore();
    return this.#isClosed ? new Promise(() => undefined) : refusal;
  }

  /** The next match runs on the server if that is back, like any new one. */
  async #playAgain(input: Input): Promise<void> {
    const match = this.#latest?.snapshot;
    if (!match?.result || match.rematch) return this.#step(input);
    const onDevice = async (): Promise<null> => {
      checkMayStart(match.game);
      return null;
    };
    const next = await preferServer(this.#server, formLike(match), `${match.id}-again`, onDevice);
    await this.#step(input, next?.id);
  }

  async #step(input: Input, rematchId?: string): Promise<void> {
    const stepped = await stepMatch(this.#id, input, this.#clock.now(), rematchId);
    if (this.#isClosed) return;
    this.#latest = stepped;
    this.#clock.advanceTo(stepped.now);
    this.#watcher.snapshot(stepped.snapshot);

    clearTimeout(this.#timer);
    if (stepped.due_at !== null) this.#catchUpIn(stepped.due_at - this.#clock.now());
    if (stepped.bot && this.#botVersion !== stepped.snapshot.version) void this.#runBot(stepped);
  }

  /** Does what is due. Time in which the app was not running is charged to nobody. */
  async #catchUp(): Promise<void> {
    if (this.#isClosed) return;
    const hasJumped = this.#clock.catchUp();
    const isOverdue = this.#clock.now() - (this.#latest?.due_at ?? Infinity) > FROZEN_MS;
    const wasAway = !this.#latest || hasJumped || isOverdue;
    await this.#step(wasAway ? 'wake' : 'tick').catch((error: unknown) => this.#stall(error));
  }

  #catchUpIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#catchUp(), milliseconds);
  }

  /** Shows what another tab has stored. This handle's own steps are shown already. */
  async #followStore(): Promise<void> {
    const kept = await openMatch(this.#id).catch(() => null);
    if (JSON.stringify(kept?.log) !== JSON.stringify(this.#latest?.log)) await this.#catchUp();
  }

  async #runBot({ log, snapshot: { version, seats }, bot }: Stepped): Promise<void> {
    const isRung = seats.some((seat) => seat.bot?.startsWith('rung'));
    this.#botVersion = version;
    try {
      const waitedMs = bot ? this.#clock.now() - bot.since : 0;
      const reply = await askBot(log, waitedMs < RESUMED_MS ? waitedMs : 0, isRung);
      const readyAt = bot ? bot.since + bot.delay_factor * BOT_DELAY_MS : 0;
      await new Promise((ready) => setTimeout(ready, readyAt - this.#clock.now()));
      if (!this.#isClosed) await this.#step({ bot: { version, reply } });
    } catch (error) {
      this.#botVersion = null;
      this.#stall(error);
    }
  }

  #stall(error: unknown): void {
    if (this.#isClosed) return;
    const refusal = refusalOf(error);
    this.#watcher.failed(refusal);
    // Room may be made on the disk, and the module may yet arrive.
    if (['device_storage', 'no_module'].includes(refusal.code)) this.#catchUpIn(RETRY_MS);
  }
}
