import type { Match } from '../api/types';
import { gamePath } from '../app/routes';
import { isAgainstBots, isSharedPhone, optionsOf } from '../match/seats';

/** The new-game form, filled in as `match` was, so that only the difference needs choosing. */
export function newMatchPathLike(match: Match): string {
  const mode = isAgainstBots(match) ? 'bot' : isSharedPhone(match) ? 'phone' : 'friend';
  const choices = {
    ...optionsOf(match),
    with: mode,
    level: match.seats.find(({ bot }) => bot)?.bot,
    side: mode === 'phone' ? null : match.you,
    clock: match.turn_seconds,
  };
  const query = Object.entries(choices).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : [[name, String(value)]],
  );
  return `${gamePath(match.game, 'new')}?${new URLSearchParams(query)}`;
}
