import type { Component, Snippet } from 'svelte';
import type { LastAction, Match, MatchResult, SeatSummary } from '../api/types';
import type { Course } from './course';
import type { ShownStake } from './shown-stake.svelte';

/** What the table, or a lesson, tells a board. */
export interface BoardProps<View, Effects> {
  view: View;
  legal: readonly string[];
  last: LastAction<Effects> | null;
  /** Rises with each change of position, which is the board's cue to animate `last`. */
  seq: number;
  /** The seat played from this screen, if any. */
  you: number | null;
  /** An action that was sent and not yet answered. */
  pending: string | null;
  /** An action to point out, for a hint or a lesson. The player still makes it. */
  guide?: string;
  /** Tries an action, legal or not, and tells whether it was accepted. */
  act: (action: string) => Promise<boolean>;
  /** Puts a few words in the prompt. */
  showNotice: (text: string) => void;
}

/** An action that the player is still putting together, which the board and `DraftInput` share. */
export interface DraftProps {
  /** Empty when there is none. It is emptied once an action is accepted or taken back. */
  draft: string;
  setDraft: (draft: string) => void;
}

export type DraftInputProps = DraftProps &
  Pick<BoardProps<unknown, unknown>, 'legal' | 'guide' | 'act'>;

/** What a board in the wide layout needs to seat the other players around itself. */
export interface SeatingProps {
  match: Match;
  /** A seat's name, as the rest of the table says it. */
  nameOf: (seat: number) => string;
  /** Draws a seat. The table itself draws the nearest one, under the board. */
  seatCard: Snippet<[seat: number]>;
}

export interface ScoreSheetProps<View = unknown> {
  game: Game;
  match: Match;
  view: View;
  result: MatchResult;
}

export type Options = Record<string, unknown>;

export interface OptionsPickerProps {
  options: Options;
  choose: (options: Options) => void;
}

export interface StakesProps {
  options: Options;
  /** There are none yet in the new-game form. */
  seats?: (SeatSummary & { stake?: unknown })[];
  /** Is told which cards are shown as the player's own, where they are about to stake them. */
  shown?: ShownStake;
}

export type Control =
  | 'hint'
  | 'autoplay'
  | 'offer_undo'
  | 'new_game'
  | 'offer_pause'
  | 'offer_draw'
  | 'resign'
  | 'help';

/** How a seat is told from the others: by name, colour and shape together. */
export interface Side {
  name: string;
  colour: string;
  shape: 'round' | 'square';
  /** A picture of the side's piece, for its seat and for choosing it. */
  piece?: string;
  /** A picture that the player's face wears, for a side that is won during play. */
  hat?: string;
}

export interface OptionWords {
  name: string;
  values: Record<string, { name: string; note: string }>;
}

/** All that the table needs from a game. Loaded on demand. */
export interface Game<View = unknown, Effects = unknown> {
  Board: Component<BoardProps<View, Effects> & DraftProps & SeatingProps>;
  /** A square between two seats; or all the room there is, with the far seats on the board. */
  layout: 'square' | 'wide';
  /** Whether the board draws the players itself, so that their seats need no faces. */
  drawsPlayers?: boolean;
  /** Drawn in the prompt, for a game whose actions are prepared first and then sent. */
  DraftInput?: Component<DraftInputProps>;
  /** Drawn in the top bar: a switch for how the board looks. */
  BoardToggle?: Component;
  /** Drawn on a player's seat: captured pieces, cards in hand. */
  SeatDetail?: Component<{ view: View; seat: number }>;
  /** Drawn in the result, in place of the plain scores. */
  ScoreSheet?: Component<ScoreSheetProps<View>>;
  /** Drawn in the new-game form, in place of a row for each option. */
  OptionsPicker?: Component<OptionsPickerProps>;
  /** What a player would bring and risk. Drawn in the form, the invitation and the waiting room. */
  Stakes?: Component<StakesProps>;
  /** The screens that the entry's `pages` lead to, by name. */
  pages?: Record<string, Component>;
  Help: Component;
  loadCourse?: () => Promise<{ course: Course }>;
  /**
   * Chance, which the table shows with its spinner; the deal, which the board shows; or seat 0, so
   * players choose their side.
   */
  starter: 'chance' | 'deal' | 'first-seat';
  /** The buttons under the board, most used first. Those that do not fit go under "More". */
  controls: readonly Control[];
  /** Where the result goes: beside the board, if the last position is the thing to see. */
  resultPlace: 'over-board' | 'beside-board';
  /** Whether a timeout makes a move for the seat, and does not just pass the turn. */
  movesOnTimeout?: boolean;
  /** How many timeouts lose the match, where it takes several. */
  timeoutsToLose?: number;
  /** The action to send for a player who has chosen it, and has not confirmed it in time. */
  actionAtTimeout?(view: View, draft: string): string | undefined;
  /** Whether the loser pays with something of their own. */
  hasStakes?(options: Options): boolean;
  /** The game's own names for two of the table's buttons, and for the form's choice of a side. */
  labels?(options: Options): { hint?: string; rematch?: string; side?: string };
  /** There is no view before the match starts. */
  side(seat: number, view?: View | null, options?: Options): Side;
  options(): Record<string, OptionWords>;
  /** A few names that sum the options up, where one for each would be too many. */
  summarise?(options: Options): string[];
  /** Whether a match hides anything from a player, for its replay to reveal. */
  hasSecrets?(options: Options): boolean;
  /** What resigning costs besides the match, if anything. */
  resignCost?(options: Options): string | undefined;
  /** Words for what the board is still acting out. The prompt says them, and the result waits. */
  commentary?(): string | undefined;
  /** Left out where only winning counts. */
  scores?(view: View): readonly number[];
  /** Rises with each action that stands. A game with undo gives it, so that an undo can be told from a move. */
  actionCount?(view: View): number;
  /** Whether each seat has had a turn, in a game where one may act several times in a row. */
  haveAllMoved?(view: View): boolean;
  /** Explains a special step, such as an opening's, to everyone. The prompt grows to hold it. */
  describeStep?(match: Match, nameOf: (seat: number) => string): string | undefined;
  /** What the player to act can do now. */
  turnPrompt(view: View, legal: readonly string[], draft: string): string;
  /** A hinted action in a child's words, and its place for those who cannot see the board. */
  describeHint(action: string, view: View): { text: string; place: string };
  /** An action in a few characters, for a list of the best moves. */
  nameAction(action: string, view: View): string;
  /** Whether a hint's words are still true beside what the player has since chosen. */
  fitsHint?(action: string, draft: string, view: View): boolean;
  /** The last action as a sentence, for screen readers. */
  narrate(last: LastAction<Effects>, view: View, name: string): string;
  /** The server's reason for refusing an action in plain words, if it is one of this game's. */
  explain(reason: string, action: string, view: View): string | undefined;
  /** Why a match that ended by the rules did so. */
  ending(view: View, result: MatchResult): string;
  /** Why a match was aborted, if it was the rules that did it. */
  whyAborted?(view: View): string | undefined;
}

/** The little that the home screen needs, without loading the game. */
export interface GameEntry {
  id: string;
  words: { name: string; tagline: string };
  icon: string;
  Cover: Component;
  hasTutorial: boolean;
  /** Whether the record shows total points as well as wins. */
  hasPoints: boolean;
  /** Links on the game's card to screens of its own, at `/games/ID/NAME`. */
  pages?(): { name: string; title: string; icon: string }[];
  load(): Promise<{ game: Game }>;
}

/** Hides a game's own types from the table, which only ever hands a game its own views back. */
export function defineGame<View, Effects>(game: Game<View, Effects>): Game {
  return game as unknown as Game;
}
