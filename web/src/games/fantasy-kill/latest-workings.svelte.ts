import type { Frame } from './frames';
import type { Effects, View } from './model';
import { workingsOf, type Working } from './working';

/** Keeps the working of the latest move that took anything, in step with the frames on show. */
export class LatestWorkings {
  shown: Working[] = $state.raw([]);

  /** What to show once the board has caught up with the server. */
  #atRest: Working[] = $state.raw([]);
  #round = 0;

  arrive(view: View, last: { effects: Effects } | null): void {
    const effects = last?.effects;
    const isOnGrid = effects && 'cell' in effects && !effects.sudden_death;
    const workings = isOnGrid ? workingsOf(view, effects) : [];
    if (workings.length > 0 || view.round !== this.#round) this.#atRest = workings;
    this.#round = view.round;
  }

  follow(frame: Frame | undefined): void {
    if (!frame) this.shown = this.#atRest;
    if (frame?.kind !== 'capture') return;
    const { view, placement, capture } = frame;
    this.shown = workingsOf(view, placement, placement.captures.indexOf(capture) + 1);
  }
}
