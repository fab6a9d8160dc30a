import { playSound } from '../../audio/output.svelte';
import type { Frame } from './frames';
import { SOUNDS } from './sounds';

const FRAME_MS = { landing: 320, capture: 800, draw: 1_900 };
/** With more than this waiting, the board skips ahead rather than fall behind the clock. */
const LONGEST_BACKLOG = 8;

/** Shows frames in turn. Once there are none, the board shows the server's view again. */
class Playback {
  #frames: Frame[] = $state.raw([]);
  #timer?: ReturnType<typeof setTimeout>;

  get frame(): Frame | undefined {
    return this.#frames[0];
  }

  add(frames: Frame[]): void {
    if (this.#frames.length > LONGEST_BACKLOG) this.skip();
    const isIdle = !this.frame;
    this.#frames = [...this.#frames, ...frames];
    if (isIdle) this.#show();
  }

  skip(): void {
    clearTimeout(this.#timer);
    this.#frames = [];
  }

  #show(): void {
    const { frame } = this;
    if (!frame) return;
    playSound(SOUNDS[frame.kind === 'capture' ? frame.capture.rule : frame.kind]);
    this.#timer = setTimeout(() => {
      this.#frames = this.#frames.slice(1);
      this.#show();
    }, FRAME_MS[frame.kind]);
  }
}

/** One for the page, since the seats' scores and the prompt follow it as well as the board. */
export const playback = new Playback();
