import { untrack } from 'svelte';
import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { everyPage } from '../api/pages';
import { socket, type Socket } from '../api/socket.svelte';
import type { MatchSummary, Notification, NotificationPage } from '../api/types';

const BANNER_KINDS = ['challenge', 'friend_request', 'friend_accepted'] as const;

export type BannerNotification = Notification & { kind: (typeof BANNER_KINDS)[number] };

/** The other kinds are news of a match, which `MyMatches` calls the player to. */
export function raisesBanner(notification: Notification): notification is BannerNotification {
  return BANNER_KINDS.some((kind) => kind === notification.kind);
}

/** The signed-in player's newest notifications and open challenges, kept up to date on every screen. */
export class Inbox {
  /** The challenges that wait for the player's answer. */
  challenges: MatchSummary[] = $state.raw([]);

  readonly #socket: Socket;
  /** Null until it has loaded. */
  #page: NotificationPage | null = $state.raw(null);
  /** Notifications up to this id raise no banner: they were dismissed, or there at the start. */
  #calledUpTo = $state(Infinity);
  #isFollowing = false;
  /** Stands for the latest request. */
  #loading: object | null = null;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** Undefined while it is not known. */
  get unread(): number | undefined {
    return this.#page?.unread;
  }

  /** What has just arrived and is worth a banner. */
  get call(): BannerNotification | undefined {
    return this.#page?.items
      .filter(raisesBanner)
      .find(({ id, read }) => id > this.#calledUpTo && !read);
  }

  /** Follows the present user, until the returned function is called. `MyMatches` asks for the frames. */
  follow(): () => void {
    this.#isFollowing = true;
    void this.refresh();
    const unsubscribe = this.#socket.subscribe({
      connected: () => void this.refresh(),
      received: ({ type }) => type === 'notifications' && void this.refresh(),
    });
    return () => {
      unsubscribe();
      this.#isFollowing = false;
      this.#loading = this.#page = null;
      this.challenges = [];
      this.#calledUpTo = Infinity;
    };
  }

  /** A failure needs no words: the next frame, connection or return to the app tries again. */
  async refresh(): Promise<void> {
    if (!this.#isFollowing) return;
    const request = (this.#loading = {});
    const loaded = await this.#load().catch(() => null);
    if (this.#loading !== request || !loaded) return;
    if (!this.#page) this.#calledUpTo = loaded.page.items[0]?.id ?? 0;
    this.#page = loaded.page;
    this.challenges = loaded.challenges;
  }

  dismiss(): void {
    if (this.#page) this.#calledUpTo = this.#page.items[0]?.id ?? 0;
  }

  /**
   * Marks as read what the open screen shows. In an effect, it also covers what arrives later. The
   * server marks by match or up to an id, so news of a friend stays unread behind older news.
   */
  markRead(isShown: (notification: Notification) => boolean): void {
    const unread = this.#page?.items.filter(({ read }) => !read) ?? [];
    const newest = unread.find(isShown);
    if (!newest || document.hidden) return;
    const coversAll = unread.length === this.unread && unread.every(isShown);
    if (coversAll) this.markReadUpTo(newest.id);
    else if (newest.match) untrack(() => void this.#mark({ match: newest.match }));
  }

  markReadUpTo(id: number): void {
    untrack(() => void this.#mark({ up_to: id }));
  }

  async #mark(body: { up_to?: number; match?: string }): Promise<void> {
    const marking = bodyOf(api.POST('/api/v1/me/notifications/read', { body }));
    const answer = await marking.catch(() => null);
    // Loading again would run the effect that asked, so it happens only if there is a change to see.
    if (answer && answer.unread !== this.unread) await this.refresh();
  }

  async #load(): Promise<{ page: NotificationPage; challenges: MatchSummary[] }> {
    const page = await listNotifications();
    // A challenge comes with a notification, so most loads need not ask for them.
    const hasNews = !this.#page || page.items[0]?.id !== this.#page.items[0]?.id;
    const mayHaveSome = hasNews || this.challenges.length > 0;
    return { page, challenges: mayHaveSome ? await listChallenges() : [] };
  }
}

export function listNotifications(cursor?: string): Promise<NotificationPage> {
  return bodyOf(api.GET('/api/v1/me/notifications', { params: { query: { cursor } } }));
}

export function listChallenges(): Promise<MatchSummary[]> {
  return everyPage((query) => bodyOf(api.GET('/api/v1/me/challenges', { params: { query } })));
}

export const inbox = new Inbox(socket);
