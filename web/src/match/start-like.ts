import { randomKey } from '../api/client';
import type { Match } from '../api/types';
import { Task } from '../app/async-state.svelte';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';
import { matchTransport } from '../transport';
import { formLike } from '../transport/same-terms';

/** Starts a match for the player alone, on the terms of another, and goes to its table. */
export class StartLike extends Task {
  readonly #key = randomKey();

  start(match: Match): Promise<void> {
    return this.run(async () => {
      const fromHere = router.fromHere();
      const { id } = await matchTransport.create(formLike(match), this.#key);
      fromHere.replace(matchPath(id));
    });
  }
}
