import type { Match } from '../api/types';
import { levelAbove } from '../ladder/rungs';
import { words } from '../ladder/words';
import type { Game } from '../match/game';
import { MOST_STARS } from '../progress/stars';

export interface LadderWin {
  level: string;
  stars: number;
  /** Praise, or how to earn more stars. */
  note: string;
  /** There is none above the top rung. */
  next?: string;
}

/** What the player has earned, if this is a ladder match that they have won. */
export function ladderWin(game: Pick<Game, 'controls'>, match: Match): LadderWin | undefined {
  if (!match.ladder?.stars || match.you === null) return undefined;
  const { level, stars } = match.ladder;
  const next = levelAbove(match.game, level);
  const praise = next ? words.unaided : words.top;
  return { level, stars, next, note: stars < MOST_STARS ? howToEarnMore(game) : praise };
}

function howToEarnMore({ controls }: Pick<Game, 'controls'>): string {
  if (controls.includes('autoplay')) return words.forMore.autoplay;
  return controls.includes('offer_undo') ? words.forMore.undo : words.forMore.hint;
}
