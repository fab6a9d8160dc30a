import type { GradedMove } from '../api/types';
import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import type { Analysis, Frame, StudyPosition } from '../engine/calls';
import type { Engine } from '../engine/engine';
import type { Game } from '../match/game';
import { BoardState } from '../practice/board-state.svelte';

/** A review marks a move that gives this much of the chance away. */
const SLIP = 0.05;

export interface Verdict {
  kind: 'best' | 'good' | 'same' | 'poor';
  action: string;
  chance?: number;
}

export interface RetryTools {
  engine: Pick<Engine, 'call'>;
  compare(position: StudyPosition, action: string): Promise<Analysis['best']>;
}

/** Another go at one mistake. Any move that a review would not mark is accepted. */
export class Retry {
  verdict: Verdict | null = $state.raw(null);
  readonly board: BoardState;
  readonly before: Frame;

  readonly #tools: RetryTools;
  readonly #position: StudyPosition;
  readonly #mistake: GradedMove;

  constructor(game: Game, tools: RetryTools, position: StudyPosition, mistake: GradedMove) {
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
      return { after, verdict: await this.#judge(after.position.last?.action ?? action) };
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
  async #judge(action: string): Promise<Verdict> {
    const mistake = this.#mistake;
    if (action === mistake.best) return { kind: 'best', action, chance: mistake.best_chance };
    if (action === mistake.action) return { kind: 'same', action, chance: mistake.chance };
    const rated = await this.#tools.compare(this.#position, action);
    const chance = rated.find((move) => move.action === action)?.chance;
    const best = rated[0]?.chance ?? 1;
    // Where every move loses, only the review's choice is known to hold out longer.
    const isGood = chance !== undefined && chance > 0 && best - chance < SLIP;
    return { kind: isGood ? 'good' : 'poor', action, chance };
  }
}
