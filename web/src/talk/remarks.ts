/** When the ladder's characters speak, and what they say. */

import type { Match } from '../api/types';
import { characterOf } from '../ladder/characters';
import { words } from '../ladder/words';
import { outcomeOf } from '../match/seats';

export type Moment = 'greeting' | 'midGame' | 'ending';

export interface Remark {
  seat: number;
  moment: Moment;
  text: string;
}

/** By then every seat has had its first turn at the latest. */
const GREETING_UNTIL_SEQ = 2;
/** About the middle of a short game. */
const MID_GAME_SEQ: Partial<Record<string, number>> = { 'fantasy-kill': 4, gomoku: 10 };
const USUAL_MID_GAME_SEQ = 16;

/** The remark that fits the match as it stands. Only players are spoken to. */
export function remarkAt(match: Match): Remark | undefined {
  const speakers = [...match.seats.keys()].filter((seat) => characterAt(match, seat));
  if (match.you === null || speakers.length === 0) return undefined;
  if (match.result) return endingRemark(match, speakers);

  const say = (seat: number | undefined, moment: 'greeting' | 'midGame'): Remark | undefined => {
    const character = seat === undefined ? undefined : characterAt(match, seat);
    return character && { seat: seat ?? 0, moment, text: character[moment] };
  };
  if (match.seq <= GREETING_UNTIL_SEQ) return say(speakers[0], 'greeting');
  const sinceMiddle = match.seq - (MID_GAME_SEQ[match.game] ?? USUAL_MID_GAME_SEQ);
  // A character speaks with its own move, which comes once in each round.
  const isMiddle = sinceMiddle >= 0 && sinceMiddle < match.seats.length;
  return isMiddle ? say(match.last?.seat, 'midGame') : undefined;
}

/** An opponent speaks, since a partner has neither beaten the player nor lost to them. */
function endingRemark(match: Match, speakers: number[]): Remark | undefined {
  const outcome = outcomeOf(match);
  if (outcome === 'draw')
    return { seat: speakers[0] ?? 0, moment: 'ending', text: words.afterDraw };
  if (outcome !== 'win' && outcome !== 'loss') return undefined;
  const seat = speakers.find((it) => match.result?.winners.includes(it) === (outcome === 'loss'));
  const character = seat === undefined ? undefined : characterAt(match, seat);
  const text = outcome === 'win' ? character?.afterLoss : character?.afterWin;
  return text ? { seat: seat ?? 0, moment: 'ending', text } : undefined;
}

function characterAt({ game, seats }: Match, seat: number): ReturnType<typeof characterOf> {
  return characterOf(game, seats[seat]?.bot);
}
