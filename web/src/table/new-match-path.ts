import type { Match } from '../api/types';
import { gamePath } from '../app/routes';
import { clockCode } from '../match/clocks';
import { optionsOf } from '../match/options';
import { isAgainstBots, isSharedPhone } from '../match/seats';

/** The new-game form, filled in as `match` was, so that only the difference needs choosing. */
export function newMatchPathLike(match: Match): string {
  const mode = isAgainstBots(match) ? 'bot' : isSharedPhone(match) ? 'phone' : 'friend';
  return gamePath(match.game, 'new', {
    ...optionsOf(match),
    with: mode,
    level: match.seats.find(({ bot }) => bot)?.bot,
    side: mode === 'phone' ? null : match.you,
    clock: clockCode(match),
  });
}
