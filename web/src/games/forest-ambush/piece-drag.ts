import { Drag, screenPointOf, type ScreenPoint } from '../../ui/drag.svelte';
import { pointAt, positionOf, SIZE, type Position } from './geometry';

/** In cells. Less than this is a tap with an unsteady finger. */
const THRESHOLD = 0.25;

interface Handlers {
  canLift(point: string): boolean;
  lift(point: string): void;
  /** Resolves once the piece should leave where it was dropped. */
  drop(from: string, to: string): Promise<unknown>;
}

/** A drag in the board's own terms: from a point to a point, and never off the board. */
export class PieceDrag extends Drag<{ from: string; board: DOMRect }> {
  readonly #canLift: Handlers['canLift'];

  constructor({ canLift, lift, drop }: Handlers) {
    super({
      lift: ({ from }) => lift(from),
      async drop({ from, board }, at) {
        const to = nearestPoint(locate(at, board));
        if (to && to !== from) await drop(from, to);
      },
    });
    this.#canLift = canLift;
  }

  /** The lifted piece's point, and where it is drawn. */
  get piece(): (Position & { from: string; landed: boolean }) | null {
    if (!this.carried) return null;
    const { item, at, landed } = this.carried;
    const { x, y } = locate(at, item.board);
    const onBoard = (value: number): number => Math.min(Math.max(value, 0), SIZE - 1);
    const to = landed && nearestPoint({ x, y });
    return { from: item.from, landed, ...(to ? positionOf(to) : { x: onBoard(x), y: onBoard(y) }) };
  }

  pressBoard(event: PointerEvent & { currentTarget: Element }): void {
    const board = event.currentTarget.getBoundingClientRect();
    const from = nearestPoint(locate(screenPointOf(event), board));
    const item = from && this.#canLift(from) ? { from, board } : null;
    this.press(event, item, (THRESHOLD * board.width) / SIZE);
  }
}

function locate({ x, y }: ScreenPoint, board: DOMRect): Position {
  return {
    x: ((x - board.left) / board.width) * SIZE - 0.5,
    y: ((y - board.top) / board.height) * SIZE - 0.5,
  };
}

function nearestPoint({ x, y }: Position): string | null {
  return pointAt({ x: Math.round(x), y: Math.round(y) });
}
