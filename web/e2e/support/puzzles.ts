import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Frame, Puzzle, PuzzleStep } from '../../src/engine/calls';
import { cardsFor } from '../../src/games/dou-dizhu/cards';
import { ranksPlayed } from '../../src/games/dou-dizhu/model';
import { readAction } from '../../src/games/fantasy-kill/model';
import { DouDizhuPlayer } from './dou-dizhu';
import { FantasyKillPlayer } from './fantasy-kill';
import type { GameId, Player } from './player';
import { askRules } from './rules';
import { wordsOf } from './words';

/** Makes the taps for an action on a board that no match is behind. */
export async function tapMove(player: Player, game: GameId, action: string): Promise<void> {
  if (game === 'gomoku') {
    await player.tapPoint(action);
    await player.tapPoint(action);
  } else if (game === 'fantasy-kill') {
    const table = new FantasyKillPlayer(player);
    const { index = 0, cell } = readAction(action);
    await player.touch(table.hand.nth(index));
    await player.touch(table.cell(cell));
  } else if (game === 'dou-dizhu') {
    const table = new DouDizhuPlayer(player);
    const cards = cardsFor(ranksPlayed(action) ?? '', await table.shown()) ?? [];
    // Only the left edge of a card is sure to be in sight.
    for (const card of cards) await table.card(card).tap({ position: { x: 6, y: 12 } });
    await player.press(table.words.actions[cards.length > 0 ? 'play' : 'pass']);
  } else {
    await player.tapAction(action);
  }
}

/** What a player does at a puzzle. The test knows the answers from the game's file. */
export class PuzzleSolver {
  readonly words: ReturnType<typeof wordsOf>['puzzles'];
  readonly puzzles: Puzzle[];

  readonly #player: Player;
  readonly #game: GameId;

  constructor(player: Player, game: GameId) {
    this.#player = player;
    this.#game = game;
    this.words = wordsOf(player).puzzles;
    const file = new URL(`../../puzzles/${game}.json`, import.meta.url);
    this.puzzles = JSON.parse(readFileSync(file, 'utf8')) as Puzzle[];
  }

  /** The puzzle on the screen, once it waits for a move. */
  async shown(): Promise<Puzzle> {
    await expect(this.#player.control(this.words.hint)).toBeEnabled();
    const { pathname } = new URL(this.#player.page.url());
    const puzzle = this.puzzles.find(({ id }) => pathname.endsWith(id));
    if (!puzzle) throw new Error(`${pathname} is no puzzle.`);
    return puzzle;
  }

  /** Plays a wrong first move, and returns the frames that should answer it. */
  async slip(): Promise<Frame[]> {
    const puzzle = await this.shown();
    const { position, hint } = this.#judge(puzzle, []);
    const wrong = position.legal.find((action) => action !== hint) ?? '';
    await tapMove(this.#player, this.#game, wrong);
    return this.#judge(puzzle, [wrong]).frames;
  }

  /** Plays the whole solution from the first position, and waits until the screen says so. */
  async solve(): Promise<void> {
    const puzzle = await this.shown();
    const moves: string[] = [];
    for (let { hint } = this.#judge(puzzle, []); hint; { hint } = this.#judge(puzzle, moves)) {
      await tapMove(this.#player, this.#game, hint);
      moves.push(hint);
      await expect(this.#player.prompt).toContainText(this.#textAfter(puzzle, moves));
    }
  }

  #textAfter(puzzle: Puzzle, moves: string[]): string | RegExp {
    const { solved, right } = this.words;
    // More follows the praise once the reply has been played.
    return this.#judge(puzzle, moves).hint ? new RegExp(`${right}\\s*\\S`) : solved;
  }

  #judge(puzzle: Puzzle, moves: string[]): PuzzleStep {
    return askRules('puzzle', { game: this.#game, puzzle, moves });
  }
}
