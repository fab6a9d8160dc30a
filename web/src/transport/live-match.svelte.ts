import { ApiError } from '../api/error';
import type { Command, Hint, Match, Refusal } from '../api/types';
import type {
  CommandDetails,
  CommandRequest,
  MatchHandle,
  MatchTransport,
  MoveRequest,
  SaidPhrase,
} from './match-transport';

/** A match as a table sees it: the newest snapshot, and the requests that are on their way. */
export class LiveMatch {
  match: Match | null = $state.raw(null);
  /** When `match` arrived, on the monotonic clock: the phone's date plays no part. */
  receivedAt: number = $state(0);
  /** Why the match cannot be watched. */
  failure: ApiError | null = $state.raw(null);
  /** Hears table talk, which is no part of the match's state. */
  onSaid?: (said: SaidPhrase) => void;

  readonly #handle: MatchHandle;
  #pending: (MoveRequest | CommandRequest)[] = $state.raw([]);
  #awaitingSnapshot: (() => void)[] = [];

  /** Watches the match until `close` is called. */
  constructor(transport: Pick<MatchTransport, 'watch'>, id: string) {
    this.#handle = transport.watch(id, {
      snapshot: (match) => this.#adopt(match),
      said: (said) => this.onSaid?.(said),
      failed: (refusal) => (this.failure = new ApiError(refusal)),
    });
    const { interruptedMove } = this.#handle;
    if (interruptedMove) void this.#sendMove(interruptedMove);
  }

  get reconnecting(): boolean {
    return this.#handle.reconnecting;
  }

  get pendingAction(): string | null {
    return this.#pending.find((request) => 'action' in request)?.action ?? null;
  }

  act(action: string): Promise<Refusal | null> {
    return this.#sendMove({ seq: this.#seq, action });
  }

  command(command: Command, details: CommandDetails = {}): Promise<Refusal | null> {
    const namesOffer = command === 'accept' || command === 'decline' || command === 'withdraw';
    const offer = namesOffer ? this.match?.offer?.id : undefined;
    const request = { seq: this.#seq, command, offer, ...details };
    return this.#track(request, this.#handle.command(request));
  }

  /** Whether the match offers `command` now, and it is not already on its way. */
  can(command: Command): boolean {
    const isSent = this.#pending.some((sent) => 'command' in sent && sent.command === command);
    return !isSent && Boolean(this.match?.commands.includes(command));
  }

  hint(): Promise<Hint> {
    return this.#handle.hint();
  }

  say(phrase: string): Promise<void> {
    return this.#handle.say(phrase);
  }

  /** The first snapshot beyond `seq`. A `stale` refusal can arrive before it. */
  async snapshotAfter(seq: number): Promise<Match> {
    while (!this.match || this.match.seq <= seq) {
      await new Promise<void>((arrived) => this.#awaitingSnapshot.push(arrived));
    }
    return this.match;
  }

  /** Asks for a fresh snapshot, as the monotonic clock may have stood still while a phone slept. */
  refresh(): void {
    this.#handle.refresh();
  }

  close(): void {
    this.#handle.close();
  }

  /** Sends one last command, whatever has been played meanwhile, and closes once it is answered. */
  async closeAfter(command: Command): Promise<void> {
    await this.#handle.command({ command });
    this.close();
  }

  get #seq(): number {
    return this.match?.seq ?? 0;
  }

  #sendMove(move: MoveRequest): Promise<Refusal | null> {
    return this.#track(move, this.#handle.act(move));
  }

  async #track(
    request: MoveRequest | CommandRequest,
    answer: Promise<Refusal | null>,
  ): Promise<Refusal | null> {
    this.#pending = [...this.#pending, request];
    try {
      return await answer;
    } finally {
      this.#pending = this.#pending.filter((other) => other !== request);
    }
  }

  #adopt(match: Match): void {
    // An equal version still counts: presence and the clock change without raising it.
    if (this.match && match.version < this.match.version) return;
    this.match = match;
    this.receivedAt = performance.now();
    this.failure = null;
    for (const arrived of this.#awaitingSnapshot.splice(0)) arrived();
  }
}
