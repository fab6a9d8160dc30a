import { tick } from 'svelte';
import { refusalOf } from '../api/error';
import { refusalText } from '../api/refusal-text';
import { TimedValue } from '../app/async-state.svelte';
import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import type { Frame } from '../engine/calls';
import { t } from '../i18n/index.svelte';
import type { Game } from '../match/game';

const NOTICE_MS = 4_500;
const STEP_MS = 900;
const POLL_MS = 100;

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** What a board shows outside a match: a frame, and what the player is doing in it. */
export class BoardState {
  frame: Frame;
  /** Rises with each frame, which is the board's cue to animate. */
  seq: number = $state(0);
  /** Rises with each change that is not one move forward. The board is then made anew. */
  jumps: number = $state(0);
  isPlaying: boolean = $state(false);
  draft: string = $state('');
  guide: string | undefined = $state();
  pending: string | null = $state(null);
  readonly notice = new TimedValue<string>();

  readonly #game: Game;
  /** Rises to stop the frames that are playing. */
  #run = 0;

  constructor(game: Game, frame: Frame) {
    this.#game = game;
    this.frame = $state.raw(frame);
  }

  /** Shows the position one move on. */
  step(frame: Frame): void {
    this.stop();
    this.#show(frame);
  }

  jump(frame: Frame): void {
    this.step(frame);
    this.jumps += 1;
  }

  /** Shows the frames in turn, and tells whether it got to the end. `holds` lingers on the last. */
  async play(frames: readonly Frame[], { holds = false } = {}): Promise<boolean> {
    this.stop();
    const run = this.#run;
    this.isPlaying = true;
    for (const [index, frame] of frames.entries()) {
      this.#show(frame);
      // The player need not wait to make their own move.
      if (frame.legal.length > 0) break;
      await sleep(holds && index === frames.length - 1 ? 2 * STEP_MS : STEP_MS);
      while (run === this.#run && this.#game.commentary?.()) await sleep(POLL_MS);
      if (run !== this.#run) return false;
    }
    this.isPlaying = false;
    return true;
  }

  stop(): void {
    this.#run += 1;
    this.isPlaying = false;
  }

  setDraft(draft: string): void {
    this.draft = draft;
    this.notice.clear();
  }

  /** Without a guide for a moment, so that the board points even the same action out afresh. */
  async pointOut(action: string): Promise<void> {
    const { seq } = this;
    this.guide = undefined;
    this.setDraft('');
    await tick();
    if (seq === this.seq) this.guide = action;
    playSound(SOUNDS.offer);
  }

  showNotice(text: string): void {
    this.notice.show(text, NOTICE_MS);
  }

  /** Asks for the answer to an action. It is null after a refusal, which the prompt explains. */
  async attempt<Answer>(
    action: string,
    ask: () => Answer | Promise<Answer>,
  ): Promise<Answer | null> {
    if (this.pending || this.frame.legal.length === 0) return null;
    const run = this.#run;
    this.pending = action;
    try {
      const answer = await ask();
      return run === this.#run ? answer : null;
    } catch (error) {
      const refusal = refusalOf(error);
      const why = refusal.reason && this.#game.explain(refusal.reason, action, this.frame.view);
      this.showNotice(why || refusalText(t, refusal));
      playSound(SOUNDS.refused);
      return null;
    } finally {
      this.pending = null;
    }
  }

  #show(frame: Frame): void {
    this.frame = frame;
    this.seq += 1;
    this.guide = undefined;
    this.setDraft('');
  }
}
