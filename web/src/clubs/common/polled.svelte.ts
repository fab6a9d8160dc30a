import { refusalOf } from '../../api/error';
import { Resource } from '../../app/async-state.svelte';

/** Asking again would end the same way: the club has closed, or the player is no longer in it. */
const LASTING = ['not_found', 'forbidden', 'unauthorized'];

/**
 * Something that loads again a while after each answer, so that a slow connection is never asked
 * twice at once. It rests while the tab is hidden, and when `pause` gives null.
 */
export class Polled<T> extends Resource<T> {
  constructor(load: () => Promise<T>, pause: (value?: T) => number | null, key?: () => unknown) {
    super(load, key);
    $effect(() => {
      const milliseconds = this.isGone ? null : pause(this.value);
      if (milliseconds === null || (this.value === undefined && !this.error)) return;
      const ask = (): unknown => document.hidden || this.retry();
      const timer = setTimeout(ask, milliseconds);
      document.addEventListener('visibilitychange', ask);
      return () => {
        clearTimeout(timer);
        document.removeEventListener('visibilitychange', ask);
      };
    });
  }

  get isGone(): boolean {
    return LASTING.includes(refusalOf(this.error).code);
  }

  /** The last answer, which outlives a lost connection but not a refusal. */
  get current(): T | undefined {
    return this.isGone ? undefined : this.value;
  }
}
