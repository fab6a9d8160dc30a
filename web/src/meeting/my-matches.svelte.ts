import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { MineMessage } from '../api/messages';
import { everyPage } from '../api/pages';
import { socket, type Socket } from '../api/socket.svelte';
import type { Match, MatchSummary } from '../api/types';
import { isAlone } from '../match/seats';

/** The news of a match that the player has just joined arrives a moment before its table opens. */
export const CALL_DELAY_MS = 700;
/** No frame says that an offer or a wish was withdrawn, so such news does not stay for long. */
export const PASSING_CALL_MS = 15_000;

/** A reason to go to a table. */
export type Call = Pick<MineMessage, 'news' | 'match'>;

type TurnState = Pick<MatchSummary, 'status' | 'your_turn'>;

/** The signed-in player's unfinished matches, kept up to date on every screen. */
export class MyMatches {
  readonly #socket: Socket;
  /** Null until the list has loaded. */
  #matches: MatchSummary[] | null = $state.raw(null);
  /** At most one for each match, the newest first. */
  #calls: Call[] = $state.raw([]);
  #timers: Record<string, ReturnType<typeof setTimeout>> = {};
  #openTable: string | null = null;
  /** What the player saw at the tables that they have left since the list last loaded. */
  #lastSeen: Record<string, TurnState> = {};
  #isFollowing = false;
  /** Stands for the latest request for the list, until it is answered. */
  #loading: object | null = null;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** The most pressing first. */
  get unfinished(): MatchSummary[] {
    return [...(this.#matches ?? [])].sort(
      (one, other) => urgency(other) - urgency(one) || dueAt(one) - dueAt(other),
    );
  }

  /** The games by the day that wait for the player's move, by their deadlines. */
  get slowTurns(): MatchSummary[] {
    return this.unfinished.filter(({ your_turn, deadline }) => your_turn && deadline);
  }

  /** The most pressing call. */
  get call(): Call | undefined {
    return this.#calls.find(isLasting) ?? this.#calls[0];
  }

  /** Follows the matches of the present user, until the returned function is called. */
  follow(): () => void {
    this.#isFollowing = true;
    // Not only once connected, as some networks allow no socket.
    void this.refresh();
    const unsubscribe = this.#socket.subscribe({
      connected: () => {
        this.#socket.send({ type: 'follow' });
        void this.refresh();
      },
      received: (message) => message.type === 'mine' && this.#hear(message),
    });
    return () => {
      unsubscribe();
      this.#isFollowing = false;
      this.#loading = this.#matches = null;
      for (const id of Object.keys(this.#timers)) this.dismiss(id);
      this.#timers = {};
      this.#lastSeen = {};
    };
  }

  /** Loads the list again. Frames can be lost, and none says that the turn has passed on. */
  async refresh(): Promise<void> {
    if (!this.#isFollowing) return;
    const request = (this.#loading = {});
    const matches = await listUnfinished().catch(() => null);
    if (this.#loading !== request) return;
    this.#loading = null;
    if (matches) this.#adopt(matches);
  }

  /** The player is at this table, and needs no call to it, until the returned function is called. */
  visit(id: string, shown: () => Match | null): () => void {
    this.#openTable = id;
    this.dismiss(id);
    return () => {
      if (this.#openTable === id) this.#openTable = null;
      const match = shown();
      if (match) this.#lastSeen[id] = { status: match.status, your_turn: match.legal.length > 0 };
    };
  }

  dismiss(id: string): void {
    clearTimeout(this.#timers[id]);
    this.#calls = this.#calls.filter(({ match }) => match.id !== id);
  }

  #hear({ news, match }: MineMessage): void {
    if (this.#matches) {
      const others = this.#matches.filter(({ id }) => id !== match.id);
      this.#matches = match.status === 'finished' ? others : [match, ...others];
    }
    // A list that is on its way may be older than this frame.
    if (this.#loading) void this.refresh();
    this.#callSoon({ news, match });
  }

  #adopt(matches: MatchSummary[]): void {
    const before = this.#matches;
    this.#matches = matches;
    this.#calls = this.#calls.filter((call) => isStillTrue(call, matches));
    for (const match of matches) {
      const known = this.#lastSeen[match.id] ?? before?.find(({ id }) => id === match.id);
      // The player did not ask for a club's game, so it is news even when the app has just opened.
      const news = (known ?? before ?? isArranged(match)) && missedNews(known, match);
      if (news) this.#callSoon({ news, match });
    }
    this.#lastSeen = {};
  }

  #callSoon(call: Call): void {
    const { id, seats, you } = call.match;
    const hasResigned = you !== null && seats[you]?.resigned;
    const isOwnAffair = isAlone(call.match) && !(isArranged(call.match) && call.news === 'started');
    if (id === this.#openTable || isOwnAffair || hasResigned) return;
    clearTimeout(this.#timers[id]);
    this.#timers[id] = setTimeout(() => {
      this.#calls = [call, ...this.#calls.filter(({ match }) => match.id !== id)];
      if (!isLasting(call)) this.#timers[id] = setTimeout(() => this.dismiss(id), PASSING_CALL_MS);
    }, CALL_DELAY_MS);
  }
}

/** Whether a club's leader or a tournament seated the player. */
function isArranged({ in_club, tournament }: MatchSummary): boolean {
  return Boolean(in_club || tournament);
}

/** A person who waits at the table comes before one who gives days, and both before a bot. */
function urgency(match: MatchSummary): number {
  if (!match.your_turn) return 0;
  if (isAlone(match)) return 1;
  return match.deadline ? 2 : 3;
}

function dueAt({ your_turn, deadline }: MatchSummary): number {
  return your_turn && deadline ? Date.parse(deadline) : 0;
}

function isLasting({ news, match }: Call): boolean {
  return news === 'started' || match.your_turn;
}

function isStillTrue(call: Call, unfinished: MatchSummary[]): boolean {
  if (!isLasting(call)) return true;
  const now = unfinished.find(({ id }) => id === call.match.id);
  return now !== undefined && (now.your_turn || !call.match.your_turn);
}

/** The frame that should have come between two loads of the list. */
function missedNews(before: TurnState | undefined, now: MatchSummary): string | null {
  if (now.status !== 'playing') return null;
  if (!before || before.status === 'waiting') return 'started';
  return now.your_turn && !before.your_turn ? 'your_turn' : null;
}

function listUnfinished(): Promise<MatchSummary[]> {
  return everyPage((paging) => {
    const query = { status: 'waiting,playing,paused', ...paging };
    return bodyOf(api.GET('/api/v1/me/matches', { params: { query } }));
  });
}

export const myMatches = new MyMatches(socket);
