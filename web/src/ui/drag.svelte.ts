/** In pixels from the window's top left. */
export interface ScreenPoint {
  x: number;
  y: number;
}

interface Handlers<Item> {
  lift(item: Item): void;
  /** Resolves once the item should leave where it was dropped. */
  drop(item: Item, at: ScreenPoint): Promise<unknown>;
}

interface Carried<Item> {
  item: Item;
  start: ScreenPoint;
  at: ScreenPoint;
  landed: boolean;
}

/** Follows one finger or mouse that carries something. */
export class Drag<Item> {
  carried: Carried<Item> | null = $state.raw(null);
  /** True from a drop until the next press, for the click that a mouse sends after dragging. */
  justEnded = false;

  readonly #handlers: Handlers<Item>;
  #press: { item: Item; start: ScreenPoint; pointer: number; slack: number } | null = null;

  constructor(handlers: Handlers<Item>) {
    this.#handlers = handlers;
  }

  /** `item` is what can be lifted there, if anything. Less than `slack` pixels is still a tap. */
  press(event: PointerEvent, item: Item | null, slack: number): void {
    this.justEnded = false;
    if (!event.isPrimary || event.button !== 0) return;
    const start = screenPointOf(event);
    this.#press = item === null ? null : { item, start, pointer: event.pointerId, slack };
  }

  move(event: PointerEvent): void {
    if (this.#press?.pointer !== event.pointerId) return;
    const { item, start, slack } = this.#press;
    const at = screenPointOf(event);
    if (!this.carried) {
      if (Math.hypot(at.x - start.x, at.y - start.y) < slack) return;
      this.#handlers.lift(item);
    }
    this.carried = { item, start, at, landed: false };
  }

  async release(event: PointerEvent): Promise<void> {
    if (this.#press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (!this.carried) return;
    this.justEnded = true;
    if (event.type === 'pointerup') {
      this.carried = { ...this.carried, at: screenPointOf(event), landed: true };
      await this.#handlers.drop(this.carried.item, this.carried.at);
    }
    this.carried = null;
  }
}

export function screenPointOf({ clientX, clientY }: PointerEvent): ScreenPoint {
  return { x: clientX, y: clientY };
}
