import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import type { Course, CourseWords, Lesson } from '../match/course';
import type { Game } from '../match/game';
import { BoardState } from '../practice/board-state.svelte';

const PRAISE_DELAY_SECONDS = 0.8;

/** One go at one lesson. It holds out for a right move, and then plays what follows. */
export class LessonRun {
  readonly lesson: Lesson;
  readonly board: BoardState;
  /** The right move that was made. */
  answer: string | null = $state(null);

  readonly #game: Game;
  readonly #course: Course;
  readonly #onLearnt: () => void;

  constructor(game: Game, course: Course, lesson: Lesson, onLearnt: () => void) {
    this.#game = game;
    this.#course = course;
    this.#onLearnt = onLearnt;
    this.lesson = lesson;
    this.board = new BoardState(game, lesson.position);
    if (lesson.isGuided) this.board.guide = this.#rightMove;
  }

  /** What the teacher says now. */
  get speech(): string {
    const { task = '', done = '' } = this.#words ?? {};
    if (this.answer === null) return this.board.notice.value ?? task;
    const refusal = this.#whyRefused(this.answer);
    return refusal ? t.common.sentences(refusal, done) : done;
  }

  async showMove(): Promise<void> {
    await this.board.pointOut(this.#rightMove);
    if (this.#words?.button) this.board.showNotice(this.#words.button);
  }

  /** Tells whether the move was played. */
  async act(sent: string): Promise<boolean> {
    if (this.answer !== null) return false;
    const action = this.#course.plainAction?.(sent) ?? sent;
    const frames = lookUp(this.lesson.answers, action);
    if (!frames) {
      await this.showMove();
      const advice = this.#words?.button ?? this.#course.words().follow;
      this.board.showNotice(this.#whyRefused(action) ?? advice);
      return false;
    }
    this.answer = action;
    this.#onLearnt();
    playSound(SOUNDS.chosen, PRAISE_DELAY_SECONDS);
    if (frames.length === 0) playSound(SOUNDS.refused);
    void this.board.play(frames);
    return frames.length > 0;
  }

  get #words(): CourseWords['lessons'][string] | undefined {
    return lookUp(this.#course.words().lessons, this.lesson.id);
  }

  get #rightMove(): string {
    return Object.keys(this.lesson.answers)[0] ?? '';
  }

  #whyRefused(action: string): string | undefined {
    const reason = lookUp(this.lesson.refusals, action);
    return reason && this.#game.explain(reason, action, this.lesson.position.view);
  }
}
