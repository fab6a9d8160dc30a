import createClient from 'openapi-fetch';
import { stored } from '../device/storage';
import { bodyOf, refusalOf } from './error';
import { network } from './network.svelte';
import type { paths } from './schema';
import type { Session, User } from './types';

/** The share of an access token's life after which it is renewed. */
const RENEW_AT = 0.75;

/** `received` is by the phone's clock, and only ever compared with the same clock. */
type SavedSession = Session & { received: number };

const saved = stored<SavedSession>('session');

/** For the routes that take no token. */
export const anonymousApi = createClient<paths>({ fetch: (request) => network.fetch(request) });

/** Who is signed in. Tabs share one session through storage. */
class SessionStore {
  #held: SavedSession | null = $state.raw(saved.read());
  #refusedToken: string | null = null;
  #renewal: Promise<void> | null = null;
  #bannedUserId: string | null = $state(null);

  readonly user: User | null = $derived(this.#held?.user ?? null);
  readonly userId: string | null = $derived(this.user?.id ?? null);
  /** Set when the server, and not the player, ended the session. */
  endedByServer: boolean = $state(false);
  /** A banned user's tokens are kept: they work again when the ban is lifted. */
  readonly isBanned: boolean = $derived(this.userId !== null && this.userId === this.#bannedUserId);

  begin(session: Session): void {
    this.endedByServer = false;
    this.#bannedUserId = null;
    this.#hold({ ...session, received: Date.now() });
  }

  /** Takes the server's latest word on the user, which it gives only to one who is not banned. */
  updateUser(user: User): void {
    // From storage, so that tokens which another tab has just renewed are not written over.
    const held = saved.read();
    if (held?.user.id !== user.id) return;
    this.#bannedUserId = null;
    this.#hold({ ...held, user });
  }

  noteBanned(): void {
    this.#bannedUserId = this.userId;
  }

  adoptStored(): void {
    this.#held = saved.read();
  }

  /** Signs in as a new guest, unless someone is signed in already. */
  async ensure(): Promise<void> {
    if (await this.token()) return;
    this.begin(await bodyOf(anonymousApi.POST('/api/v1/auth/guest')));
  }

  async signOut(): Promise<void> {
    const refresh_token = saved.read()?.refresh_token;
    if (refresh_token) {
      const logout = anonymousApi.POST('/api/v1/auth/logout', { body: { refresh_token } });
      await bodyOf(logout).catch(unless('unauthorized', 'banned'));
    }
    this.#hold(null);
  }

  /** An access token that should still work, or null when nobody is signed in. */
  async token(): Promise<string | null> {
    if (this.#needsRenewal()) {
      this.#renewal ??= oneTabAtATime(() => this.#renew()).finally(() => (this.#renewal = null));
      await this.#renewal;
    }
    return this.#held?.access_token ?? null;
  }

  /** The server has the last word on expiry, whatever the phone's clock says. */
  noteRefused(token: string | null): void {
    this.#refusedToken = token;
  }

  millisecondsToRenewal(): number | null {
    if (!this.#held) return null;
    const age = Math.abs(Date.now() - this.#held.received);
    return this.#held.expires_in * 1000 * RENEW_AT - age;
  }

  #needsRenewal(): boolean {
    const left = this.millisecondsToRenewal();
    return left !== null && (left <= 0 || this.#held?.access_token === this.#refusedToken);
  }

  async #renew(): Promise<void> {
    // Another tab may have renewed, and a refresh token used out of turn revokes the session.
    this.adoptStored();
    if (!this.#held || !this.#needsRenewal()) return;
    const { refresh_token } = this.#held;
    const call = anonymousApi.POST('/api/v1/auth/refresh', { body: { refresh_token } });
    const renewed = await bodyOf(call).catch((error: unknown) => {
      if (refusalOf(error).code === 'banned') this.noteBanned();
      return unless('unauthorized')(error);
    });
    const changedMeanwhile = saved.read()?.refresh_token !== refresh_token;
    if (changedMeanwhile) return this.adoptStored();
    this.#refusedToken = null;
    if (renewed) return this.begin(renewed);
    this.#hold(null);
    this.endedByServer = true;
  }

  #hold(session: SavedSession | null): void {
    this.#held = session;
    saved.write(session);
  }
}

/** Throws an error on, unless it has one of these codes. */
function unless(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (codes.includes(refusalOf(error).code)) return null;
    throw error;
  };
}

async function oneTabAtATime(work: () => Promise<void>): Promise<void> {
  // Browsers withhold locks over plain HTTP.
  await ('locks' in navigator ? navigator.locks.request('ambush.session', work) : work());
}

export const session = new SessionStore();
