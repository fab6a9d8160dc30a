import type { Snippet } from 'svelte';
import type { Match, MatchResult, SeatRating, SeatSummary } from '../api/types';
import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import { characterName, rungOf } from '../ladder/rungs';
import type { Game, Side } from './game';
import { shortenNickname } from './nicknames';
import { optionsOf } from './options';

/** What a match and its summary have in common. */
interface Seated {
  game: string;
  seats: (SeatSummary & { resigned?: boolean })[];
  you?: number | null;
  result?: MatchResult | null;
}

/** What the two ways to draw a seat, `SeatCard` and `SeatTile`, are told. */
export interface SeatProps {
  game: Game;
  match: Match;
  seat: number;
  /** When `match` arrived. Without it, the seat's clock stands still. */
  receivedAt?: number;
  showsTurn: boolean;
  /** Only at a rated table. */
  rating?: SeatRating;
  /** Drawn over the seat. */
  children?: Snippet;
}

export type Outcome = 'win' | 'loss' | 'draw' | 'aborted' | 'watched';

export function isSharedPhone({ seats }: Seated): boolean {
  return seats.every(({ user_id }) => user_id && user_id === seats[0]?.user_id);
}

export function isAgainstBots({ seats, you }: Seated): boolean {
  return typeof you === 'number' && seats.every(({ bot }, seat) => seat === you || bot);
}

/** Whether nobody else has a seat, or could take one. */
export function isAlone(match: Seated): boolean {
  return isAgainstBots(match) || isSharedPhone(match);
}

/** The seat that this screen speaks to as "you": none for a spectator or on a shared phone. */
export function ownSeat(match: Seated): number | null {
  return isSharedPhone(match) ? null : (match.you ?? null);
}

/** Every seat in turn order, from the one that is drawn at the bottom. */
export function seatsFromNear(match: Seated): number[] {
  const near = ownSeat(match) ?? 0;
  return match.seats.map((_, step) => (near + step) % match.seats.length);
}

export function outcomeOf(match: Seated): Outcome {
  const seat = ownSeat(match);
  if (!match.result || match.result.reason === 'aborted') return 'aborted';
  if (match.result.winners.length === 0) return 'draw';
  if (seat === null) return 'watched';
  // A side can still win after one of its players has resigned, but that player does not.
  return match.result.winners.includes(seat) && !match.seats[seat]?.resigned ? 'win' : 'loss';
}

export function playerName(player: SeatSummary): string {
  if (player.deleted) return t.common.deletedPlayer;
  return player.bot ? t.common.computer : shortenNickname(player.nickname ?? '');
}

/** The person who waits at a table for others. */
export function hostOf({ seats }: Pick<Seated, 'seats'>): SeatSummary | undefined {
  return seats.find(({ user_id }) => user_id);
}

export function hostName(match: Pick<Seated, 'seats'>): string {
  const host = hostOf(match);
  return host ? playerName(host) : '';
}

/** The name of whoever has `seat`. Bots are numbered where several have one name. */
export function occupantName({ game, seats }: Seated, seat: number): string {
  const player = seats[seat];
  if (!player?.bot) return player ? playerName(player) : '';
  const name = botName(game, player.bot);
  const namesakes = seats.filter(({ bot }) => bot && botName(game, bot) === name);
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(player) + 1}` : name;
}

export function botName(game: string, level: string): string {
  return characterName(game, level) ?? t.common.computer;
}

/** For where no portrait or tag shows that a character is a computer, and not someone's nickname. */
export function listedName(match: Seated, seat: number): string {
  const name = occupantName(match, seat);
  return characterName(match.game, match.seats[seat]?.bot) ? t.common.asComputer(name) : name;
}

export function sideOf(game: Game, match: Pick<Match, 'view' | 'options'>, seat: number): Side {
  return game.side(seat, match.view, optionsOf(match));
}

/** On a shared phone a seat keeps the name that its side began with, whichever it takes later. */
export function seatName(game: Game, match: Seated & Pick<Match, 'options'>, seat: number): string {
  if (!isSharedPhone(match)) return occupantName(match, seat);
  return game.side(seat, null, optionsOf(match)).name;
}

/** A rung has its character's name, or its number where no game is given. */
export function levelName(level: string, game = ''): string {
  const rung = rungOf(level);
  if (rung) return characterName(game, level) ?? t.common.rung(rung);
  return lookUp(t.levels, level) ?? level;
}
