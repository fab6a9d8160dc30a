import { session } from '../api/session.svelte';
import type { SignInCard } from '../api/types';
import { stored } from '../device/storage';

/** By leader and club. */
type Held = Record<string, { cards: SignInCard[]; isPrinted: boolean }>;

const saved = stored<Held>('new-cards', 'tab');
const keyOf = (club: string): string => `${session.userId}/${club}`;

/** Cards that the server will never show again. The tab keeps them until their leader is done. */
class NewCards {
  #held: Held = $state.raw(saved.read() ?? {});

  get hasUnprinted(): boolean {
    return Object.values(this.#held).some(({ isPrinted }) => !isPrinted);
  }

  of(club: string): SignInCard[] {
    return this.#held[keyOf(club)]?.cards ?? [];
  }

  /** A pupil's new card takes the place of their last. */
  add(club: string, cards: SignInCard[]): void {
    this.drop(
      club,
      cards.map(({ user_id }) => user_id),
    );
    this.#keep(club, [...this.of(club), ...cards], false);
  }

  drop(club: string, userIds: string[]): void {
    const cards = this.of(club).filter(({ user_id }) => !userIds.includes(user_id));
    this.#keep(club, cards, this.#held[keyOf(club)]?.isPrinted ?? false);
  }

  notePrinted(club: string): void {
    this.#keep(club, this.of(club), true);
  }

  wipe(club: string): void {
    this.#keep(club, [], true);
  }

  #keep(club: string, cards: SignInCard[], isPrinted: boolean): void {
    const all = Object.entries({ ...this.#held, [keyOf(club)]: { cards, isPrinted } });
    this.#held = Object.fromEntries(all.filter(([, held]) => held.cards.length > 0));
    saved.write(Object.keys(this.#held).length > 0 ? this.#held : null);
  }
}

export const newCards = new NewCards();

// On any screen, since the leader may have gone on to another.
globalThis.addEventListener?.('beforeunload', (event) => {
  if (newCards.hasUnprinted) event.preventDefault();
});
