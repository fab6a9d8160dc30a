import { untrack } from 'svelte';
import { network } from '../api/network.svelte';

/** Something a screen loads. It loads again when `key` changes and when the network returns. */
export class Resource<T> {
  value: T | undefined = $state.raw();
  error: unknown = $state.raw(null);
  #attempts = $state(0);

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
      untrack(load).then(
        (value) => wanted && (this.value = value),
        (error: unknown) => wanted && (this.error = error),
      );
      return () => (wanted = false);
    });
  }

  retry(): void {
    this.#attempts += 1;
  }

  /** Loads again now and then, while the tab is in sight and the screen is open. */
  refreshEvery(milliseconds: number): void {
    $effect(() => {
      const refreshing = setInterval(() => document.hidden || this.retry(), milliseconds);
      return () => clearInterval(refreshing);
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
