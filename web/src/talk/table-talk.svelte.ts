import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { session } from '../api/session.svelte';
import type { Match, Phrase } from '../api/types';
import { Resource, TimedValue } from '../app/async-state.svelte';
import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import type { SaidPhrase } from '../transport/match-transport';
import { muteList } from './mute-list.svelte';

const BUBBLE_MS = 4_500;

/** What is being said at a table, and which seat's sheet is open. */
export class TableTalk {
  /** One's own seat opens the phrases, and another's what can be done about that player. */
  openSeat: number | null = $state(null);
  /** Loaded when they are first needed, as most tables are silent. */
  readonly phrases: Resource<Phrase[]>;

  /** Says a phrase as this player. */
  readonly say: (phrase: string) => Promise<void>;

  readonly #match: () => Match;
  readonly #bubbles: TimedValue<string>[];
  #isNeeded = $state(false);

  constructor(match: () => Match, say: TableTalk['say']) {
    this.say = say;
    this.#match = match;
    this.#bubbles = match().seats.map(() => new TimedValue());
    this.phrases = new Resource(
      async () => (this.#isNeeded ? (await bodyOf(api.GET('/api/v1/phrases'))).items : []),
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

  hear({ seat, phrase }: SaidPhrase): void {
    const speaker = this.#match().seats[seat]?.user_id ?? '';
    if (!this.isOwn(seat) && (muteList.everyone.isOn || muteList.has(speaker))) return;
    this.#isNeeded = true;
    this.#bubbles[seat]?.show(phrase, BUBBLE_MS);
    playSound(SOUNDS.tap);
  }
}
