import { isUnanswered, refusalOf } from '../api/error';
import { stored, type Stored } from '../device/storage';
import { router } from './router.svelte';

/**
 * The token of an emailed link, such as `/reset#TOKEN`. It leaves the address at once, where it
 * could be seen or shared, but survives a reload.
 */
export class LinkToken {
  /** A link works once, so a try that had no answer may have used it up. */
  mayHaveWorked: boolean = $state(false);
  hasWorked: boolean = $state(false);

  readonly #saved: Stored<string>;
  #token = $state('');

  constructor(name: string) {
    this.#saved = stored(`${name}-token`, 'tab');
    this.#token = this.#saved.read() ?? '';
    $effect.pre(() => {
      if (!router.sheet) return;
      this.#keep(router.sheet);
      this.mayHaveWorked = this.hasWorked = false;
      router.replace(location.pathname);
    });
  }

  get isUsable(): boolean {
    return this.#token !== '';
  }

  /** Sends the token. A refusal of the token itself is not thrown, and makes it unusable. */
  async use(send: (token: string) => Promise<unknown>): Promise<void> {
    try {
      await send(this.#token);
      this.hasWorked = true;
    } catch (error) {
      this.mayHaveWorked ||= isUnanswered(error);
      if (refusalOf(error).field !== 'token') throw error;
    }
    this.#keep('');
  }

  #keep(token: string): void {
    this.#token = token;
    this.#saved.write(token || null);
  }
}
