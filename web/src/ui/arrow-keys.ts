type Step = { x: number; y: number };

const ARROWS: Partial<Record<string, Step>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The step across a board that a key asks for. With Alt or Meta, arrows are the browser's. */
export function arrowKeyStep({ key, altKey, metaKey }: KeyboardEvent): Step | undefined {
  return altKey || metaKey ? undefined : ARROWS[key];
}

/** -1 for a move back and 1 for a move on. It is 0 if a field, dialog or board has the key. */
export function replayKeyStep(event: KeyboardEvent): number {
  const isTaken = event.target instanceof Element && event.target.closest('input, dialog');
  return isTaken || event.defaultPrevented ? 0 : (arrowKeyStep(event)?.x ?? 0);
}
