import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import type { PuzzleStep } from '../engine/calls';
import type { Game } from '../match/game';
import { BoardState } from '../practice/board-state.svelte';
import { award, noteSlip } from './slips';

/** A puzzle that is ready to be played. */
export interface OpenPuzzle {
  gameId: string;
  id: string;
  seatCount: number;
  opening: PuzzleStep;
  /** Judges the last of the solver's moves. */
  judge(moves: string[]): Promise<PuzzleStep>;
}

/** One go at a puzzle, from its first position until it is solved. */
export class PuzzleRun {
  status: PuzzleStep['status'] = $state('playing');
  /** The solver's right moves so far. */
  moves: string[] = $state.raw([]);
  stars: number = $state(0);
  readonly board: BoardState;

  readonly #puzzle: OpenPuzzle;
  #step: PuzzleStep;

  constructor(game: Game, puzzle: OpenPuzzle) {
    this.#puzzle = puzzle;
    this.#step = puzzle.opening;
    this.board = new BoardState(game, puzzle.opening.position);
  }

  async act(action: string): Promise<boolean> {
    const { gameId, id, judge } = this.#puzzle;
    const moves = [...this.moves, action];
    const step = await this.board.attempt(action, () => judge(moves));
    if (!step) return false;
    this.#step = step;
    this.status = step.status;
    // Both are stored before the board has shown anything, in case the player leaves meanwhile.
    if (step.status === 'wrong') noteSlip(gameId, id);
    else this.moves = moves;
    if (step.status === 'solved') this.stars = award(gameId, id);
    void this.#show(step);
    return true;
  }

  /** Goes back to before the wrong move. The right ones before it stand. */
  tryAgain(): void {
    if (this.status !== 'wrong') return;
    this.status = 'playing';
    this.board.jump(this.#step.position);
  }

  async hint(): Promise<void> {
    const { hint } = this.#step;
    if (!hint || this.board.pending || this.board.frame.legal.length === 0) return;
    noteSlip(this.#puzzle.gameId, this.#puzzle.id);
    await this.board.pointOut(hint);
  }

  async #show({ status, frames, position }: PuzzleStep): Promise<void> {
    if (status === 'wrong') playSound(SOUNDS.refused);
    const shown = status === 'playing' ? [...frames.slice(0, -1), position] : frames;
    const isShown = await this.board.play(shown);
    if (isShown && status === 'solved') playSound(SOUNDS.win);
  }
}
