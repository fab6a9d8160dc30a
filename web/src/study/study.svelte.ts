import type { Frame, StudyPosition, StudyStart } from '../engine/calls';
import type { Engine } from '../engine/engine';
import type { Game } from '../match/game';
import { BoardState } from '../practice/board-state.svelte';
import {
  afterMove,
  back,
  changesIn,
  forward,
  nextChange,
  onGame,
  type StudyPath,
} from './study-path';

export interface Opening {
  at: number;
  moves: string[];
  reveals: boolean;
}

/** Playing on from any point of a game, for either side. The module holds the rules. */
export class Study {
  path: StudyPath;
  reveals: boolean;
  /** The position as the seat to act sees it, whatever the board is showing. */
  frame: Frame;
  readonly board: BoardState;

  readonly #engine: Pick<Engine, 'call'>;
  readonly #start: StudyStart;
  readonly #changes: StudyStart['entries'];

  constructor(game: Game, engine: Pick<Engine, 'call'>, start: StudyStart, opening: Opening) {
    this.#engine = engine;
    this.#start = start;
    this.#changes = changesIn(start.entries);
    this.reveals = $state(opening.reveals);
    this.path = $state.raw(this.#legalPart(opening));
    const { position, shown } = this.#look(this.path);
    this.frame = $state.raw(position);
    this.board = new BoardState(game, shown);
  }

  get position(): StudyPosition {
    return this.#positionAt(this.path);
  }

  get canGoBack(): boolean {
    return back(this.#changes, this.path) !== null;
  }

  get canGoForward(): boolean {
    return forward(this.#changes, this.path) !== null;
  }

  async act(action: string): Promise<boolean> {
    const tried = { ...this.path, moves: [...this.path.moves, action] };
    const seen = await this.board.attempt(action, () => this.#look(tried));
    if (!seen) return false;
    // The rules' own spelling, as the player may have typed `H 8`.
    this.#go(afterMove(this.#changes, this.path, seen.position.last?.action ?? action), 'step');
    return true;
  }

  back(): void {
    this.#go(back(this.#changes, this.path), 'jump');
  }

  forward(): void {
    const isUndo = !this.path.moves[0] && nextChange(this.#changes, this.path)?.kind === 'undo';
    this.#go(forward(this.#changes, this.path), isUndo || this.board.isPlaying ? 'jump' : 'step');
  }

  /** Leaves the player's own moves for a frame of the game. */
  goTo(at: number): void {
    this.#go(onGame(this.#changes, at), 'jump');
  }

  toggleReveal(): void {
    this.reveals = !this.reveals;
    this.#redraw();
  }

  /** Plays the frames on the board, and then comes back. A second call stops them. */
  async preview(line: readonly Frame[]): Promise<void> {
    if (this.board.isPlaying || (await this.board.play(line, { holds: true }))) this.#redraw();
  }

  #redraw(): void {
    this.board.jump(this.#look(this.path).shown);
  }

  #go(path: StudyPath | null, how: 'step' | 'jump'): void {
    if (!path) return;
    const { position, shown } = this.#look(path);
    this.path = path;
    this.frame = position;
    this.board[how](shown);
  }

  #positionAt({ at, moves }: StudyPath): StudyPosition {
    return { start: { ...this.#start, seq: at }, moves };
  }

  #look(path: StudyPath): { position: Frame; shown: Frame } {
    const { position, revealed } = this.#engine.call('study', this.#positionAt(path));
    // Dou Dizhu's revealed view is nobody's own, and its board needs the mover's `hand`.
    const own = (position.view as { hand?: unknown }).hand;
    const view = own ? { ...(revealed as object), hand: own } : revealed;
    return { position, shown: this.reveals ? { ...position, view } : position };
  }

  /** The moves come from the address, which may have been cut short or edited. */
  #legalPart({ at, moves }: Opening): StudyPath {
    const path = onGame(this.#changes, at);
    for (let count = moves.length; count > 0; count -= 1) {
      const tried = { ...path, moves: moves.slice(0, count) };
      try {
        this.#look(tried);
        return tried;
      } catch {
        continue;
      }
    }
    return path;
  }
}
