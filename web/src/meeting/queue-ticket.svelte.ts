import { api } from '../api/client';
import { bodyOf, refusalOf } from '../api/error';
import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';
import type { QueueStatus } from '../api/types';
import { leaveQueue, noteJoining, noteMatched } from './queue-exit';

const POLL_MS = 3_000;

/** A place in the queue. The socket tells of a match at once, and polling if that is missed. */
export class QueueTicket {
  /** Why the last request failed. The next poll tries again. */
  error: unknown = $state.raw(null);
  /** A user has one ticket, so another tab or device can change its game. */
  game: string = $state('');
  othersWaiting: number = $state(0);
  /** Whether the player has lately left a queue match, so that leaving another brings a wait. */
  isWarned: boolean = $state(false);
  /** When a wait for leaving matches is over, by `performance.now()`. The ticket then joins. */
  waitsUntil: number | null = $state(null);
  /** The offer of a game with the one other person who waits, and a bot. */
  botOffer: QueueStatus['bot_offer'] = $state.raw(null);

  readonly #onMatched: (match: string) => void;
  #unsubscribe?: () => void;
  #state: 'out' | 'waiting' | 'matched' = 'out';
  #hasJoined = false;
  #nextPoll?: ReturnType<typeof setTimeout>;
  #polling: Promise<void> = Promise.resolve();

  constructor(game: string, onMatched: (match: string) => void) {
    this.game = game;
    this.#onMatched = onMatched;
  }

  join(): void {
    if (this.#state !== 'out') return;
    this.#state = 'waiting';
    this.#hasJoined = false;
    this.#polling = this.#poll();
  }

  /** Whether the player is free now. If not, a match came first, and `onMatched` has been told. */
  async leave(): Promise<boolean> {
    if (this.#state !== 'waiting') return this.#state === 'out';
    this.#stop('out');
    // A request to join that is still on its way would undo this one.
    await this.#polling;
    const match = await leaveQueue();
    if (match) this.#matched(match);
    return !match;
  }

  /** Agrees to the offer. The match comes once the other person has agreed too. */
  async acceptBotOffer(): Promise<void> {
    // The answer to a poll that is on its way would show the offer as open again.
    await this.#polling;
    if (this.#state !== 'waiting') return;
    const { match, bot_offer } = await bodyOf(api.POST('/api/v1/queue/bot-offer'));
    if (this.#state !== 'waiting') return;
    if (match) this.#matched(match);
    else this.botOffer = bot_offer;
  }

  async #poll(): Promise<void> {
    let pause = POLL_MS;
    try {
      const { match, game, others_waiting, left_matches, bot_offer } = await this.#stayInQueue();
      this.error = this.waitsUntil = null;
      if (this.#state !== 'waiting') return;
      if (match) return this.#matched(match);
      this.game = game ?? this.game;
      this.othersWaiting = others_waiting ?? 0;
      this.botOffer = bot_offer;
      this.isWarned = Boolean(left_matches);
      if (!this.#hasJoined) this.#listen();
      this.#hasJoined = true;
    } catch (error) {
      const { code, reason, retry_after } = refusalOf(error);
      const mustWait = reason === 'left_matches';
      if (retry_after) pause = retry_after * 1000;
      this.error = mustWait ? null : error;
      this.waitsUntil = mustWait ? performance.now() + pause : null;
      // Asking again would get the same answer.
      if (code === 'forbidden' && this.#state === 'waiting') this.#stop('out');
    }
    if (this.#state !== 'waiting') return;
    this.#nextPoll = setTimeout(() => (this.#polling = this.#poll()), pause);
  }

  /** A ticket lapses while a phone sleeps, so one that is gone is taken again. */
  async #stayInQueue(): Promise<QueueStatus> {
    await session.ensure();
    const held = this.#hasJoined ? await bodyOf(api.GET('/api/v1/queue')) : null;
    if (held && held.status !== 'idle') return held;
    await noteJoining();
    return bodyOf(api.POST('/api/v1/queue', { body: { game: this.game } }));
  }

  #listen(): void {
    this.#unsubscribe = socket.subscribe({
      received: (message) => message.type === 'matched' && this.#matched(message.match),
    });
  }

  #matched(match: string): void {
    if (this.#state === 'matched') return;
    this.#stop('matched');
    noteMatched();
    this.#onMatched(match);
  }

  #stop(state: 'out' | 'matched'): void {
    this.#state = state;
    clearTimeout(this.#nextPoll);
    this.#unsubscribe?.();
  }
}
