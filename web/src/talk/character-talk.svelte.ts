import { untrack } from 'svelte';
import type { Match } from '../api/types';
import { TimedValue } from '../app/async-state.svelte';
import { muteList } from './mute-list.svelte';
import { remarkAt, type Moment, type Remark } from './remarks';

const BUBBLE_MS = 3_500;

/** Shows each of a match's remarks once, for a moment. */
export class CharacterTalk {
  readonly #shown = new TimedValue<Remark>();

  /** `match` gives null while something hides the table. */
  constructor(match: () => Match | null) {
    const past: Moment[] = untrack(match)?.result ? ['ending'] : [];
    $effect(() => {
      const now = match();
      const remark = now && remarkAt(now);
      if (!remark || past.includes(remark.moment)) return;
      past.push(remark.moment);
      this.#shown.show(remark, BUBBLE_MS);
    });
  }

  get remark(): Remark | null {
    return muteList.everyone.isOn ? null : this.#shown.value;
  }
}
