/** What the prompt says of a match in play when nothing more pressing is to be said. */

import type { Match } from '../api/types';
import { t } from '../i18n/index.svelte';
import { tableWords } from '../i18n/table-words';
import { hasLiveClock, isByTheDay } from '../match/clocks';
import type { Game } from '../match/game';
import { optionsOf } from '../match/options';
import { isSharedPhone, seatName } from '../match/seats';

/** Whether it is the player's turn, and they lose if it runs out. */
export function isLastChance(game: Game, { you, turn, seats, commands }: Match): boolean {
  // Resigning is not offered once the winner is known, and only a prize is left to pick.
  if (you === null || you !== turn || !commands.includes('resign')) return false;
  return (seats[you]?.timeouts ?? 0) + 1 === game.timeoutsToLose;
}

/** `advice` follows the call to a player whose turn it is. */
export function describeTurn(game: Game, match: Match, turn: number, advice: string): string {
  const name = seatName(game, match, turn);
  if (match.you === null) return t.common.sentences(tableWords.watching, tableWords.turnOf(name));
  const own = match.seats[match.you];
  if (own?.resigned) return tableWords.youResigned;
  const missed = match.last?.by === 'clock' && match.last.seat === match.you;
  if (own?.autoplay) return missed ? tableWords.autoplayingAfterTimeout : tableWords.autoplaying;
  const hasStakes = game.hasStakes?.(optionsOf(match));

  if (turn === match.you) {
    const call = isSharedPhone(match) ? tableWords.turnOf(name) : tableWords.yourTurn;
    const warning = hasStakes ? tableWords.lastTimeoutWithStakes : tableWords.lastTimeout;
    const more = isLastChance(game, match) ? warning : advice;
    return more ? t.common.sentences(call, more) : call;
  }
  if (match.commands.includes('hand_over')) return tableWords.isAway(name);
  if (missed) return game.movesOnTimeout ? tableWords.movedForYou : tableWords.youTimedOut;
  const other = match.seats[turn];
  if (!other || other.connected || other.autoplay) return tableWords.thinking(name);
  if (isByTheDay(match))
    return t.common.sentences(tableWords.turnOf(name), tableWords.comeBackLater);
  const canOnlyWait = hasStakes && !hasLiveClock(match);
  return canOnlyWait ? tableWords.awayWithStakes : tableWords.isAway(name);
}
