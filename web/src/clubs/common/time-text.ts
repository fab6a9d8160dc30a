import { clockText, type TimeControl } from '../../match/clocks';
import { words } from './words';

/** Beside a number of rounds or minutes, a bare "1 min" would be taken for the game's length. */
export function timeText(time: TimeControl): string {
  return !time.clock && time.turn_seconds ? words.terms.aTurn(clockText(time)) : clockText(time);
}
