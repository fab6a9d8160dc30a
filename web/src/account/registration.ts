/** Signing in and registering, also when an answer is lost on the way. */

import { api, reloadUser } from '../api/client';
import { bodyOf, isUnanswered, refusalOf } from '../api/error';
import { anonymousApi, session } from '../api/session.svelte';

interface Details {
  nickname: string;
  password: string;
  email?: string;
  invitation_code?: string;
}

/** A banned user gets in too, but only as far as downloading and deleting their data. */
export function signIn(login: string, password: string): Promise<void> {
  const body = { login, password, despite_ban: true };
  return session.enter(() => bodyOf(anonymousApi.POST('/api/v1/auth/login', { body })));
}

/** One person's tries to register. They never make more than one account. */
export class Registration {
  /** A try that had no answer, and so may have worked. */
  #unanswered: Details | null = null;

  /** False if an earlier try, with other details, turns out to have made the account. */
  async send(details: Details): Promise<boolean> {
    // The cookie may hold a guest, whose record should come along.
    await session.resume();
    const earlier = this.#unanswered;
    if (earlier && !session.user && (await this.#signInAs(earlier))) {
      return earlier.nickname === details.nickname && earlier.password === details.password;
    }
    // A guest registers with its token, which is what keeps its record.
    const client = session.user ? api : anonymousApi;
    const body = { ...details, confirm_email: true };
    try {
      await session.enter(() => bodyOf(client.POST('/api/v1/auth/register', { body })));
      return true;
    } catch (error) {
      if (isUnanswered(error)) this.#unanswered = details;
      if (refusalOf(error).reason !== 'already_registered') throw error;
      await reloadUser();
      return false;
    }
  }

  async #signInAs({ nickname, password }: Details): Promise<boolean> {
    try {
      await signIn(nickname, password);
      return true;
    } catch (error) {
      if (refusalOf(error).code !== 'bad_credentials') throw error;
      return false;
    }
  }
}
