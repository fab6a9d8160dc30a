import { untrack } from 'svelte';
import { refusalOf } from '../api/error';
import { network } from '../api/network.svelte';

/** Asking again would end the same way: the thing is no more, or is not the player's to see. */
const LASTING_REFUSALS = ['not_found', 'forbidden', 'unauthorized'];

/** Something a screen loads. It loads again when `key` changes and when the network returns. */
export class Resource<T> {
  value: T | undefined = $state.raw();
  error: unknown = $state.raw(null);
  #attempts = $state(0);
  #isLoading = $state(true);

  constructor(load: () => Promise<T>, key: () => unknown = () => null) {
    const currentKey = $derived(key());
    $effect.pre(() => {
      void currentKey;
      this.value = undefined;
    });
    $effect.pre(() => {
      void [currentKey, this.#attempts, network.recoveries];
      let wanted = true;
      this.error = null;
      this.#isLoading = true;
      void untrack(load)
        .then(
          (value) => wanted && (this.value = value),
          (error: unknown) => wanted && (this.error = error),
        )
        .then(() => wanted && (this.#isLoading = false));
      return () => (wanted = false);
    });
  }

  get isGone(): boolean {
    return LASTING_REFUSALS.includes(refusalOf(this.error).code);
  }

  /** The last answer, which outlives a lost connection but not a refusal. */
  get current(): T | undefined {
    return this.isGone ? undefined : this.value;
  }

  retry(): void {
    this.#attempts += 1;
  }

  /**
   * Loads again `pause` milliseconds after each answer, so that the next request never replaces a
   * slow one. It rests while the tab is hidden, and while `pause` gives null.
   */
  refreshEvery(pause: number | (() => number | null)): void {
    $effect(() => {
      const milliseconds = typeof pause === 'number' ? pause : pause();
      if (milliseconds === null || this.#isLoading || this.isGone) return;
      const refresh = (): unknown => document.hidden || this.retry();
      const timer = setTimeout(refresh, milliseconds);
      document.addEventListener('visibilitychange', refresh);
      return () => {
        clearTimeout(timer);
        document.removeEventListener('visibilitychange', refresh);
      };
    });
  }
}

/** Something a button does. It runs once at a time, and keeps its failure for the screen to show. */
export class Task {
  busy: boolean = $state(false);
  error: unknown = $state.raw(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      this.error = error;
    } finally {
      this.busy = false;
    }
  }
}

/** A value that shows for a while and then clears itself. */
export class TimedValue<T> {
  value: T | null = $state.raw(null);
  #timer?: ReturnType<typeof setTimeout>;

  show(value: T, milliseconds: number): void {
    clearTimeout(this.#timer);
    this.value = value;
    this.#timer = setTimeout(() => this.clear(), milliseconds);
  }

  clear(): void {
    this.value = null;
  }
}
