import { stored } from '../device/storage';
import { api } from './client';
import { bodyOf } from './error';
import { session } from './session.svelte';
import type { ChildModeStatus } from './types';

const DAY_MS = 86_400_000;

/** A child's time for today. Each part is missing where there is no limit. */
type Allowance = Partial<Pick<ChildModeStatus, 'daily_minutes' | 'seconds_left' | 'resets_at'>>;

type SavedAllowance = Allowance & { userId: string | null };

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
    return this.#today().seconds_left ?? null;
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
    this.#known = { userId: session.userId, daily_minutes, seconds_left, resets_at };
    saved.write(this.#known);
  }

  /** Counts play that the server has not seen. */
  spend(seconds: number): void {
    const left = this.secondsLeft;
    if (left === null) return;
    this.remember({ ...this.#today(), seconds_left: Math.max(left - seconds, 0) });
  }

  /** The known allowance, or a whole one if a new day has begun since. */
  #today(): Allowance {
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
