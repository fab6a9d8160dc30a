import { pointAt, positionOf, SIZE, type Position } from './geometry';

/** In cells. Less than this is a tap with an unsteady finger. */
const THRESHOLD = 0.25;

interface Handlers {
  canLift(point: string): boolean;
  lift(point: string): void;
  /** Resolves once the piece should leave where it was dropped. */
  drop(from: string, to: string): Promise<unknown>;
}

/** Follows one finger or mouse that carries a piece across the board. */
export class Drag {
  /** The lifted piece's point, and where it is drawn. */
  carried: (Position & { from: string; landed: boolean }) | null = $state.raw(null);
  /** True from a drop until the next press, for the click that a mouse sends after dragging. */
  justEnded = false;

  readonly #handlers: Handlers;
  #press: (Position & { from: string; pointer: number; board: DOMRect }) | null = null;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  press(event: PointerEvent & { currentTarget: Element }): void {
    this.justEnded = false;
    if (!event.isPrimary || event.button !== 0) return;
    const board = event.currentTarget.getBoundingClientRect();
    const position = locate(event, board);
    const from = nearestPoint(position);
    const canLift = from && this.#handlers.canLift(from);
    this.#press = canLift ? { ...position, from, pointer: event.pointerId, board } : null;
  }

  move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const { x, y } = locate(event, press.board);
    if (!this.carried) {
      if (Math.hypot(x - press.x, y - press.y) < THRESHOLD) return;
      this.#handlers.lift(press.from);
    }
    const onBoard = (value: number): number => Math.min(Math.max(value, 0), SIZE - 1);
    this.carried = { from: press.from, x: onBoard(x), y: onBoard(y), landed: false };
  }

  async release(event: PointerEvent): Promise<void> {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (!this.carried) return;
    this.justEnded = true;
    const to = event.type === 'pointerup' ? nearestPoint(locate(event, press.board)) : null;
    if (to && to !== press.from) {
      this.carried = { from: press.from, ...positionOf(to), landed: true };
      await this.#handlers.drop(press.from, to);
    }
    this.carried = null;
  }
}

function locate({ clientX, clientY }: PointerEvent, board: DOMRect): Position {
  return {
    x: ((clientX - board.left) / board.width) * SIZE - 0.5,
    y: ((clientY - board.top) / board.height) * SIZE - 0.5,
  };
}

function nearestPoint({ x, y }: Position): string | null {
  return pointAt({ x: Math.round(x), y: Math.round(y) });
}
