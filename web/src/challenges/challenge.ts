import { randomKey } from '../api/client';
import { isUnanswered } from '../api/error';
import type { ChallengeTerms, MatchForm } from '../api/types';
import { Task } from '../app/async-state.svelte';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';
import { loadGame } from '../games/registry';
import { offeredGames } from '../local/offered-games';
import { optionsOf } from '../match/options';
import { matchTransport } from '../transport';
import { chosenEntry, offeredEntries } from '../widgets/offered-entries';
import { gamesWith } from './games';
import { challengeForm, challengeFormPath } from './terms';

/** The form for a challenge on other terms than `last`, or for the first. */
export function otherTermsPath(friendId: string, last?: ChallengeTerms | null): string {
  const isOffered = last && offeredEntries().some(({ id }) => id === last.game);
  return challengeFormPath(friendId, isOffered ? last : { game: chosenEntry()?.id ?? '' });
}

/** A challenge in one tap. It leads to the waiting table, or to the form if there is a choice to make. */
export class Challenge extends Task {
  /** A request that had no answer. It is sent again as it was, so that it makes no second table. */
  #unanswered: { form: MatchForm; key: string } | null = null;

  /** Without `terms`, it takes the last that these two used. */
  send(friendId: string, terms?: ChallengeTerms, changes?: { rated: false }): Promise<void> {
    return this.run(async () => {
      const fromHere = router.fromHere();
      const onward = await this.#create(friendId, terms, changes);
      fromHere.go(onward);
    });
  }

  /** Gives the address to go on to. */
  async #create(friendId: string, given?: ChallengeTerms, changes?: object): Promise<string> {
    if (!this.#unanswered) {
      const terms = given ?? (await gamesWith(friendId)).last_terms;
      const form = terms && (await formIfReady(friendId, { ...terms, ...changes }));
      if (!form) return otherTermsPath(friendId, terms);
      this.#unanswered = { form, key: randomKey() };
    }
    try {
      const { id } = await matchTransport.create(this.#unanswered.form, this.#unanswered.key);
      this.#unanswered = null;
      return matchPath(id);
    } catch (error) {
      if (!isUnanswered(error)) this.#unanswered = null;
      throw error;
    }
  }
}

/** Null if the game is no longer offered, or if the player must first see what they would stake. */
async function formIfReady(friendId: string, terms: ChallengeTerms): Promise<MatchForm | null> {
  if (!offeredEntries().some(({ id }) => id === terms.game)) return null;
  const [game, catalogue] = await Promise.all([loadGame(terms.game), offeredGames()]);
  const info = catalogue.find(({ id }) => id === terms.game);
  return info && !game.hasStakes?.(optionsOf(terms)) ? challengeForm(friendId, terms, info) : null;
}
