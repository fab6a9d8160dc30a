import createClient from 'openapi-fetch';
import { stored } from '../device/storage';
import { ApiError, bodyOf, refusalOf } from './error';
import { network } from './network.svelte';
import type { paths } from './schema';
import type { Session, User } from './types';

/** The share of an access token's life after which it is renewed. */
const RENEW_AT = 0.75;

/**
 * `received` is by the phone's clock, and only ever compared with the same clock. `refresh_token`
 * is empty, unless release 0.1.0 stored it or the browser takes no cookies.
 */
type SavedSession = Session & { received: number };

type EndedSession = Pick<User, 'nickname' | 'guest' | 'pupil'>;

const saved = stored<SavedSession>('session');
const savedEnding = stored<EndedSession>('ended-session');
/** A sign-out that the server has yet to hear of. Only the server can remove the cookie. */
const unsentSignOut = stored<{ refresh_token?: string }>('sign-out');

/** Asks the server to keep the refresh token in a cookie, which outlives Safari's script storage. */
export const COOKIE_HEADER: Record<string, string> =
  globalThis.navigator?.cookieEnabled === false ? {} : { 'Ambush-Refresh': 'cookie' };

/** For the routes that take no token. */
export const anonymousApi = createClient<paths>({
  fetch: (request) => network.fetch(request),
  headers: COOKIE_HEADER,
});

/** Who is signed in. Tabs share one session through storage. */
class SessionStore {
  #held: SavedSession | null = $state.raw(saved.read());
  #ended: EndedSession | null = $state.raw(savedEnding.read());
  #refusedToken: string | null = null;
  #renewal: Promise<void> | null = null;
  #resumption: Promise<void> | null = null;
  /** Whether this page has asked the server whom the cookie belongs to. */
  #knowsCookie = false;
  #bannedUserId: string | null = $state(null);

  readonly user: User | null = $derived(this.#held?.user ?? null);
  readonly userId: string | null = $derived(this.user?.id ?? null);
  /** Whose session the server has ended, until the player has been told. */
  readonly ended: EndedSession | null = $derived(this.user ? null : this.#ended);
  /** A banned user's tokens are kept: they work again when the ban is lifted. */
  readonly isBanned: boolean = $derived(this.userId !== null && this.userId === this.#bannedUserId);

  begin(session: Session): void {
    this.#noteEnded(null);
    this.#bannedUserId = session.banned ? session.user.id : null;
    this.#hold({ ...session, received: Date.now() });
  }

  /** Begins the session that `signIn` gets. Its cookie replaces the last, so that is settled first. */
  async enter(signIn: () => Promise<Session>): Promise<void> {
    await this.resume();
    this.begin(await signIn());
  }

  /**
   * Brings the cookie and the device's storage into agreement. It sends a sign-out that was made
   * offline, moves a stored refresh token into the cookie, or brings back the cookie's user.
   */
  resume(): Promise<void> {
    this.#resumption ??= oneTabAtATime(() => this.#resume()).finally(
      () => (this.#resumption = null),
    );
    return this.#resumption;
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

  acknowledgeEnd(): void {
    this.#noteEnded(null);
  }

  adoptStored(): void {
    const held = saved.read();
    // A tab that still runs release 0.1.0 drops a session whose token it cannot see.
    if (this.#held && !held) this.#knowsCookie = false;
    this.#held = held;
    this.#ended = savedEnding.read();
  }

  /** Signs in as a new guest, unless someone is signed in already or can be brought back. */
  async ensure(): Promise<void> {
    if (await this.token()) return;
    if (this.ended) throw new ApiError({ code: 'unauthorized', reason: 'session_ended' });
    await this.resume();
    if (!this.#held) this.begin(await bodyOf(anonymousApi.POST('/api/v1/auth/guest')));
  }

  /** Takes effect on the device at once. The server is told now, or when it can next be reached. */
  signOut(): void {
    unsentSignOut.write({ refresh_token: saved.read()?.refresh_token || undefined });
    this.#noteEnded(null);
    this.#hold(null);
    oneTabAtATime(sendSignOut).catch(() => undefined);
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

  async #resume(): Promise<void> {
    await sendSignOut();
    this.adoptStored();
    if (!('Ambush-Refresh' in COOKIE_HEADER)) return;
    if (this.#held ? this.#held.refresh_token : !this.#knowsCookie) await this.#refresh();
  }

  async #renew(): Promise<void> {
    // Another tab may have renewed, and a stored token that is used out of turn ends the session.
    this.adoptStored();
    if (this.#needsRenewal()) await this.#refresh();
  }

  async #refresh(): Promise<void> {
    const before = this.#held;
    // A banned user needs a token too, to download or delete their data.
    const body = { refresh_token: before?.refresh_token || undefined, despite_ban: true };
    const call = anonymousApi.POST('/api/v1/auth/refresh', { body });
    const renewed = await bodyOf(call).catch((error: unknown) => {
      if (refusalOf(error).code === 'banned') this.noteBanned();
      return unless('unauthorized')(error);
    });
    const changedMeanwhile = saved.read()?.access_token !== before?.access_token;
    if (changedMeanwhile || unsentSignOut.read()) return this.adoptStored();
    this.#refusedToken = null;
    this.#knowsCookie = true;
    if (renewed) return this.begin(renewed);
    if (before) {
      const { nickname, guest, pupil } = before.user;
      this.#noteEnded({ nickname, guest, pupil });
    }
    this.#hold(null);
  }

  #noteEnded(ended: EndedSession | null): void {
    this.#ended = ended;
    savedEnding.write(ended);
  }

  #hold(session: SavedSession | null): void {
    this.#held = session;
    saved.write(session);
  }
}

async function sendSignOut(): Promise<void> {
  const body = unsentSignOut.read();
  if (!body) return;
  const logout = anonymousApi.POST('/api/v1/auth/logout', { body });
  await bodyOf(logout).catch(unless('unauthorized', 'banned', 'invalid'));
  unsentSignOut.write(null);
}

/** Throws an error on, unless it has one of these codes. */
function unless(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (codes.includes(refusalOf(error).code)) return null;
    throw error;
  };
}

let lastInThisTab: Promise<unknown> = Promise.resolve();

async function oneTabAtATime(work: () => Promise<void>): Promise<void> {
  if ('locks' in navigator) return navigator.locks.request('ambush.session', work);
  // Browsers withhold locks over plain HTTP. This tab's own work must still take turns.
  const turn = lastInThisTab.then(work);
  lastInThisTab = turn.catch(() => undefined);
  return turn;
}

export const session = new SessionStore();
