import { stored } from '../device/storage';
import { api } from './client';
import { bodyOf } from './error';
import { session } from './session.svelte';
import type { ChildModeStatus } from './types';

const DAY_MS = 86_400_000;

/** A child's time for today. Each part is missing where there is no limit. */
type Allowance = Partial<Pick<ChildModeStatus, 'daily_minutes' | 'seconds_left' | 'resets_at'>>;

/** `unsent` has the seconds played today in each of the device's matches that the server lacks. */
type Today = Allowance & { unsent?: Record<string, number> };

type SavedAllowance = Today & { userId: string | null };

const saved = stored<SavedAllowance>('child-mode');

/** Child mode as the device last heard of it, so that it also holds offline. */
class ChildMode {
  #known: SavedAllowance | null = $state.raw(saved.read());

  constructor() {
    saved.onChange(() => (this.#known = saved.read()));
  }

  get isOn(): boolean {
    return Boolean(session.user?.child_mode);
  }

  get dailyMinutes(): number | null {
    return this.#today().daily_minutes ?? null;
  }

  /** Null where there is no limit. */
  get secondsLeft(): number | null {
    const { seconds_left = null, unsent = {} } = this.#today();
    if (seconds_left === null) return null;
    const played = Object.values(unsent).reduce((sum, seconds) => sum + seconds, 0);
    return Math.max(Math.round(seconds_left - played), 0);
  }

  get isTimeUp(): boolean {
    return this.secondsLeft === 0;
  }

  async refresh(): Promise<ChildModeStatus> {
    const { userId } = session;
    const status = await bodyOf(api.GET('/api/v1/me/child-mode'));
    if (session.userId === userId) this.remember(status);
    return status;
  }

  /** Takes the server's word for the signed-in user. */
  remember({ daily_minutes, seconds_left, resets_at }: Allowance): void {
    const before = this.#today();
    const isSameDay = Date.parse(before.resets_at ?? '') === Date.parse(resets_at ?? '');
    this.#keep({ daily_minutes, seconds_left, resets_at, unsent: isSameDay ? before.unsent : {} });
  }

  /** Counts play in a match that the server has not seen. */
  spend(matchId: string, seconds: number): void {
    if (this.secondsLeft === null) return;
    const { unsent, ...allowance } = this.#today();
    const played = (unsent?.[matchId] ?? 0) + seconds;
    this.#keep({ ...allowance, unsent: { ...unsent, [matchId]: played } });
  }

  /** The server has the match now, so its next word will include that play. */
  noteSent(matchId: string): void {
    const { unsent = {}, seconds_left, ...allowance } = this.#today();
    const { [matchId]: played, ...others } = unsent;
    if (!played || !seconds_left) return;
    this.#keep({ ...allowance, seconds_left: Math.max(seconds_left - played, 0), unsent: others });
  }

  #keep(today: Today): void {
    this.#known = { ...today, userId: session.userId };
    saved.write(this.#known);
  }

  /** The known allowance, or a whole one if a new day has begun since. */
  #today(): Today {
    if (!this.isOn || this.#known?.userId !== session.userId) return {};
    const { daily_minutes, resets_at } = this.#known;
    if (!daily_minutes || !resets_at) return {};
    const lastReset = Date.parse(resets_at);
    if (Date.now() < lastReset) return this.#known;
    const days = Math.floor((Date.now() - lastReset) / DAY_MS) + 1;
    const nextReset = new Date(lastReset + days * DAY_MS).toISOString();
    return { daily_minutes, seconds_left: daily_minutes * 60, resets_at: nextReset };
  }
}

export const childMode = new ChildMode();
