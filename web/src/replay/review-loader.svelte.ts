import type { Review } from '../api/types';
import { Resource } from '../app/async-state.svelte';
import { matchTransport } from '../transport';

const POLL_MS = 700;

/** Asks for the review of a seat, and follows it until it is done. */
export class ReviewLoader {
  /** Null until the player wants a review. */
  seat: number | null = $state(null);

  readonly #answer: Resource<Review | null>;
  #latest: Review | null = null;

  constructor(id: string, seat: number | null) {
    this.seat = seat;
    this.#answer = new Resource(
      () => this.#ask(id),
      () => this.seat,
    );
    $effect(() => {
      if (this.review?.status !== 'working') return;
      const timer = setTimeout(() => this.retry(), POLL_MS);
      return () => clearTimeout(timer);
    });
  }

  get review(): Review | null {
    return this.#answer.value ?? null;
  }

  get error(): unknown {
    return this.#answer.error;
  }

  retry(): void {
    this.#answer.retry();
  }

  async #ask(id: string): Promise<Review | null> {
    const { seat } = this;
    if (seat === null) return null;
    // A poll that started a failed review again would do so for ever.
    const isUnderWay = this.#latest?.status === 'working' && this.#latest.seat === seat;
    this.#latest = await matchTransport.review(id, seat, !isUnderWay);
    return this.#latest;
  }
}
