import type { GradedMove } from '../api/types';
import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import type { Analysis, Frame, StudyPosition } from '../engine/calls';
import type { Engine } from '../engine/engine';
import type { Game } from '../match/game';
import { optionsOf } from '../match/options';
import { BoardState } from '../practice/board-state.svelte';

/** A review marks a move that gives this much of the chance away. */
const SLIP = 0.05;

export interface Verdict {
  kind: 'best' | 'good' | 'same' | 'poor';
  action: string;
  chance: number;
}

export interface RetryTools {
  engine: Pick<Engine, 'call'>;
  analyse(position: StudyPosition): Promise<Analysis>;
}

/** Another go at one mistake. Any move that a review would not mark is accepted. */
export class Retry {
  verdict: Verdict | null = $state.raw(null);
  readonly board: BoardState;
  readonly before: Frame;

  readonly #game: Game;
  readonly #tools: RetryTools;
  readonly #position: StudyPosition;
  readonly #mistake: GradedMove;

  constructor(game: Game, tools: RetryTools, position: StudyPosition, mistake: GradedMove) {
    this.#game = game;
    this.#tools = tools;
    this.#position = position;
    this.#mistake = mistake;
    this.before = tools.engine.call('study', position).position;
    this.board = new BoardState(game, this.before);
  }

  get isMended(): boolean {
    return this.verdict?.kind === 'best' || this.verdict?.kind === 'good';
  }

  async act(action: string): Promise<boolean> {
    const judged = await this.board.attempt(action, async () => {
      const after = this.#tools.engine.call('study', { ...this.#position, moves: [action] });
      return { after, verdict: await this.#judge(after.position) };
    });
    if (!judged) return false;
    const { position, revealed } = judged.after;
    this.verdict = judged.verdict;
    // The next seat's view would swap the hands over. A face-down piece stays so, for the next try.
    const hasHands = 'hands' in (revealed as object);
    this.board.step({ ...position, view: hasHands ? revealed : position.view, legal: [] });
    playSound(this.isMended ? SOUNDS.chosen : SOUNDS.refused);
    return true;
  }

  tryAgain(): void {
    this.verdict = null;
    this.board.jump(this.before);
  }

  /** The review's own figures stand, as it searched deeper than the device does. */
  async #judge(after: Frame): Promise<Verdict> {
    const mistake = this.#mistake;
    const action = after.last?.action ?? '';
    if (action === mistake.best) return { kind: 'best', action, chance: mistake.best_chance };
    if (action === mistake.action) return { kind: 'same', action, chance: mistake.chance };

    const { best } = await this.#tools.analyse(this.#position);
    const chances = best.map(({ chance }) => chance);
    let chance = best.find((move) => move.action === action)?.chance;
    if (chance === undefined) {
      chance = await this.#chanceAfter(action, after);
      // The move may have uncovered something, and luck must not lift it over the bot's choices.
      const hasSecrets = this.#game.hasSecrets?.(optionsOf(this.#position.start));
      if (hasSecrets) chance = Math.min(chance, ...chances);
    }
    // Where the mistake cost only time, the chances cannot tell a quick move from a slow one.
    const costChances = mistake.best_chance - mistake.chance >= SLIP;
    const isNearBest = chance > mistake.chance && Math.max(...chances) - chance < SLIP;
    const isGood =
      (costChances && isNearBest) || after.result?.winners.includes(this.before.turn ?? 0);
    return { kind: isGood ? 'good' : 'poor', action, chance };
  }

  /** The mover's expected score, from the analysis of whoever is to act next. */
  async #chanceAfter(action: string, { result, turn, view }: Frame): Promise<number> {
    const mover = this.before.turn ?? 0;
    if (result) return result.winners.length === 0 ? 0.5 : Number(result.winners.includes(mover));
    const { best } = await this.#tools.analyse({ ...this.#position, moves: [action] });
    const theirs = best[0]?.chance ?? 0.5;
    // Partners wear the same hat.
    const [own, next] = [mover, turn ?? mover].map((seat) => this.#game.side(seat, view).hat);
    return turn === mover || (own && own === next) ? theirs : 1 - theirs;
  }
}
