import { randomKey } from '../api/client';
import type { Match } from '../api/types';
import { Task } from '../app/async-state.svelte';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';
import { matchTransport } from '../transport';
import { formLike } from '../transport/same-terms';

/** Starts a match on the terms of one that is out of reach, and goes to its table. */
export class StartLike extends Task {
  readonly #key = randomKey();

  start(match: Match): Promise<void> {
    return this.run(async () => {
      const table = router.path;
      const { id } = await matchTransport.create(formLike(match), this.#key);
      if (router.path === table) router.replace(matchPath(id));
    });
  }
}
