import { api } from '../api/client';
import { answerOf } from '../api/error';
import { session } from '../api/session.svelte';
import type { Match, Phrase, SaidMessage } from '../api/types';
import { Flash, Resource } from '../app/tasks.svelte';
import { playSound } from '../audio/player.svelte';
import { SOUNDS } from '../audio/sounds';
import { muting } from './muting.svelte';

const BUBBLE_MS = 4_500;

/** What is being said at a table, and which seat's sheet is open. */
export class Talk {
  /** One's own seat opens the phrases, and another's what can be done about that player. */
  openSeat: number | null = $state(null);
  /** Loaded when they are first needed, as most tables are silent. */
  readonly phrases: Resource<Phrase[]>;

  readonly #match: () => Match;
  readonly #bubbles: Flash<string>[];
  #isNeeded = $state(false);

  constructor(match: () => Match) {
    this.#match = match;
    this.#bubbles = match().seats.map(() => new Flash());
    this.phrases = new Resource(
      async () => (this.#isNeeded ? (await answerOf(api.GET('/api/v1/phrases'))).items : []),
      () => this.#isNeeded,
    );
  }

  isOwn(seat: number): boolean {
    return seat === this.#match().you;
  }

  /** Bots and deleted players have no sheet, and one's own seat has one only in company. */
  hasSheet(seat: number): boolean {
    const isOther = this.#match().seats.map(
      ({ user_id, deleted }) => user_id && !deleted && user_id !== session.userId,
    );
    return this.isOwn(seat) ? isOther.some(Boolean) : Boolean(isOther[seat]);
  }

  open(seat: number): void {
    this.#isNeeded = true;
    this.openSeat = seat;
  }

  /** Nothing for a phrase that this client does not know. */
  saidBy(seat: number): Phrase | undefined {
    return this.phrases.value?.find(({ id }) => id === this.#bubbles[seat]?.value);
  }

  hear({ seat, phrase }: SaidMessage): void {
    const speaker = this.#match().seats[seat]?.user_id ?? '';
    if (!this.isOwn(seat) && (muting.everyone.isOn || muting.has(speaker))) return;
    this.#isNeeded = true;
    this.#bubbles[seat]?.show(phrase, BUBBLE_MS);
    playSound(SOUNDS.tap);
  }

  async say(phrase: string): Promise<void> {
    const params = { path: { id: this.#match().id } };
    await answerOf(api.POST('/api/v1/matches/{id}/talk', { params, body: { phrase } }));
  }
}
