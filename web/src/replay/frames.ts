import type { Match, Replay } from '../api/types';
import { durationText } from '../i18n/duration';
import { t } from '../i18n/index.svelte';
import { tableWords } from '../i18n/table-words';
import type { Game } from '../match/game';
import { resultExplanation, resultHeadline } from '../match/result-text';
import { seatName } from '../match/seats';
import { words } from './words';

/** The finished match as it stood at frame `seq`, with nothing left to do in it. */
export function matchAt(finished: Match, { frames, moments }: Replay, seq: number): Match {
  const [view, moment] = [frames[seq], moments[seq]];
  // Who is at the table now is no part of the replay.
  const present = finished.seats.map((seat) => ({ ...seat, connected: true }));
  if (!moment || seq === frames.length - 1) {
    return { ...finished, view, seats: present, commands: [] };
  }
  const seats = present.map((seat, index) => ({
    ...seat,
    bank_ms: moment.bank_ms?.[index],
    autoplay: false,
    resigned: false,
    timeouts: 0,
    total: 0,
  }));
  return {
    ...finished,
    ...moment,
    view,
    seq,
    seats,
    commands: [],
    status: 'playing',
    result: null,
  };
}

/** What brought frame `seq` about. */
export function narrate(game: Game, finished: Match, replay: Replay, seq: number): string {
  const cause = replay.entries.find((entry) => entry.seq === seq);
  const last = replay.moments[seq]?.last;
  if (seq === 0 || !cause) return words.start;
  if (cause.kind === 'undo') return tableWords.tookBack;
  const name = seatName(game, finished, cause.seat ?? 0);
  if (cause.kind === 'resign') return t.result.resignation(name);
  const move = last && cause.action ? game.narrate(last, replay.frames[seq], name) : '';
  return cause.kind === 'timeout' ? t.common.sentences(tableWords.timedOut(name), move) : move;
}

/** Says how long the server was away while frame `seq` stood, if it was. */
export function describeOutages({ entries }: Pick<Replay, 'entries'>, seq: number): string {
  const outages = entries.filter((entry) => entry.kind === 'outage' && entry.seq === seq);
  const milliseconds = outages.reduce((sum, { credit_ms }) => sum + (credit_ms ?? 0), 0);
  return milliseconds > 0 ? words.outage(durationText(t, milliseconds / 1000)) : '';
}

/** The result, told as to a spectator: a replay is for anyone to read. */
export function describeResult(game: Game, finished: Match): string {
  const watched = { ...finished, you: null };
  if (!watched.result) return '';
  return t.common.sentences(
    resultExplanation(game, watched, watched.result),
    resultHeadline(game, watched),
  );
}
