/** A match's three kinds of clock: seconds for each turn, a bank for the game, or days a move. */

import type { MatchForm } from '../api/types';
import { t } from '../i18n/index.svelte';

/** What a form, a match, its summary and an invitation all say of time. */
export type TimeControl = Pick<MatchForm, 'turn_seconds' | 'clock'>;

export type ClockKind = 'turn' | 'bank' | 'days';

const HOUR_MS = 3_600_000;
const LOW_DAY_MS = 6 * HOUR_MS;
/** A bank is low for its last fifth, but never for less or more than this. */
const LOW_BANK_MS = { least: 10_000, most: 60_000 };

export function clockKind({ clock }: TimeControl): ClockKind {
  return clock?.kind ?? 'turn';
}

export function isByTheDay(time: TimeControl): boolean {
  return clockKind(time) === 'days';
}

/** Whether a player must stay at the table, or lose time. */
export function hasLiveClock(time: TimeControl): boolean {
  return time.clock ? !isByTheDay(time) : Boolean(time.turn_seconds);
}

/** Just the time of `terms`, as a form takes it: a form may not name both. */
export function timeControlOf({ clock, turn_seconds }: TimeControl): TimeControl {
  return clock ? { clock } : { turn_seconds: turn_seconds ?? 0 };
}

/** A time control as it stands in an address: `30`, `300+3` or `3d`. */
export function clockCode({ clock, turn_seconds }: TimeControl): string {
  if (!clock) return String(turn_seconds ?? 0);
  return clock.kind === 'days' ? `${clock.days}d` : `${clock.seconds}+${clock.increment ?? 0}`;
}

/** The server judges the numbers. A `+` that was typed into an address reads as a space. */
export function parseClockCode(code: string | null): TimeControl | undefined {
  const [, amount, days, increment] = /^(\d{1,6})(?:(d)|[+ ](\d{1,4}))?$/.exec(code ?? '') ?? [];
  if (!amount) return undefined;
  if (days) return { clock: { kind: 'days', days: Number(amount) } };
  if (!increment) return { turn_seconds: Number(amount) };
  return { clock: { kind: 'bank', seconds: Number(amount), increment: Number(increment) } };
}

export function clockText({ clock, turn_seconds }: TimeControl): string {
  const { time, bank, daysAMove } = t.newMatch;
  if (!clock) return time(turn_seconds ?? 0);
  if (clock.kind === 'days') return daysAMove(t.common.days(clock.days ?? 0));
  return bank(time(clock.seconds ?? 0), clock.increment ?? 0);
}

/** The time left at which the table first warns. A single turn has only its last seconds. */
export function lowTimeMs({ clock }: TimeControl): number {
  if (!clock) return 0;
  if (clock.kind === 'days') return LOW_DAY_MS;
  const fifth = ((clock.seconds ?? 0) * 1000) / 5;
  return Math.min(Math.max(fifth, LOW_BANK_MS.least), LOW_BANK_MS.most);
}
