import { nearestPoint, type Position } from './geometry';

/** In cells. Less than this is a tap with an unsteady finger. */
const THRESHOLD = 0.45;

/** One touch of the board, from press to lift. It aims, unless it is a tap on the aimed point. */
export class TouchGesture {
  point: string | null;
  isDrag = false;

  readonly #start: Position;
  readonly #aimedBefore: string | null;

  constructor(start: Position, aimed: string | null) {
    this.point = nearestPoint(start);
    this.#start = start;
    this.#aimedBefore = aimed;
  }

  moveTo(position: Position): void {
    this.isDrag ||= Math.hypot(position.x - this.#start.x, position.y - this.#start.y) >= THRESHOLD;
    if (this.isDrag) this.point = nearestPoint(position);
  }

  get confirms(): boolean {
    return !this.isDrag && this.point !== null && this.point === this.#aimedBefore;
  }
}
