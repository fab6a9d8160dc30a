import { ApiError } from '../api/error';
import type { Match } from '../api/types';
import { loadEngine } from '../engine';
import type { StudyStart } from '../engine/calls';
import type { Engine } from '../engine/engine';
import { loadGame } from '../games/registry';
import type { Game } from '../match/game';
import { blankMatch, blankSeat } from '../practice/blank-match';
import { matchTransport } from '../transport';

export interface Studied {
  game: Game;
  engine: Engine;
  start: StudyStart;
  blank: Match;
}

/** What a study needs of a match, on the server or the device. A live one has no replay. */
export async function loadFinished(id: string): Promise<Studied> {
  const [match, replay] = await Promise.all([
    matchTransport.look(id),
    matchTransport.replay(id, false),
  ]);
  if (!match.view) throw new ApiError({ code: 'not_found' });
  const [game, engine] = await Promise.all([loadGame(match.game), loadEngine()]);
  const { options, rules_version, seed, seats, entries } = replay;
  const start = { game: match.game, options, rules_version, seed, seats, entries };
  // A later server's rules may be unknown to this module. That is better said before a board shows.
  engine.call('study', { start, moves: [] });
  const blank = blankMatch({
    game: match.game,
    options,
    seats: match.seats.map(blankSeat),
    you: match.you,
  });
  return { game, engine, start, blank };
}
