import { network } from '../api/network.svelte';
import type { Analysis, StudyPosition } from '../engine/calls';
import { analyseInTurn } from './analyst';

/** Someone who is stepping through a game wants no analysis of each position on the way. */
const SETTLE_MS = 250;

/** Keeps the analysis of the present position. It is null until that is known. */
export class AnalysisLoader {
  value: Analysis | null = $state.raw(null);
  error: unknown = $state.raw(null);
  #attempts = $state(0);

  constructor(position: () => StudyPosition) {
    $effect.pre(() => {
      const asked = position();
      void [this.#attempts, network.recoveries];
      let isWanted = true;
      this.value = this.error = null;
      const timer = setTimeout(() => {
        analyseInTurn(asked, () => isWanted).then(
          (value) => isWanted && (this.value = value),
          (error: unknown) => isWanted && (this.error = error),
        );
      }, SETTLE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }

  retry(): void {
    this.#attempts += 1;
  }
}
