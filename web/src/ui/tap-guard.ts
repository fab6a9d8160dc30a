/** Keeps a tap from landing on something that the player has had no time to see. */

import { on } from 'svelte/events';

/** Longer than the gap in a double tap, and shorter than reading a button takes. */
const GUARD_MS = 450;
/** How long a finger may still hover where it tapped. It covers a slow answer from the server. */
const HOVER_MS = 1_500;

const TAPPABLE = 'a, button, input, label, dialog';
/** A board is left out: its points and cards are tapped quickly, and on purpose. */
const WATCHED = '.button, a, .row, dialog, [data-once]';

/** A patch over the place of the last tap. It is a real element, so it takes every kind of event. */
class Shield {
  readonly #element = document.createElement('div');
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#element.className = 'tap-shield';
    // The focus stays where it was.
    this.#element.onmousedown = (event) => event.preventDefault();
  }

  raise(x: number, y: number): void {
    this.#element.style.left = `${x}px`;
    this.#element.style.top = `${y}px`;
    // Whatever is outside an open dialog gets no taps.
    ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(this.#element);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#element.remove(), GUARD_MS);
  }

  /** What a tap would reach if the shield were not there. */
  controlUnder(x: number, y: number): Element | null {
    const top = document.elementsFromPoint(x, y).find((element) => element !== this.#element);
    return top?.closest(TAPPABLE) ?? null;
  }
}

/**
 * After a tap, shields its place whenever another control comes to be there. A control that stays
 * can be tapped again at once, unless it has `data-once`. Works until the result is called.
 */
export function guardTaps(): () => void {
  const shield = new Shield();
  let stopWatching = (): void => undefined;

  function watchPlace(x: number, y: number, tapped: Element): void {
    let seen: Element | null = tapped;
    const observer = new MutationObserver(() => {
      const now = shield.controlUnder(x, y);
      if (now !== seen) shield.raise(x, y);
      seen = now;
    });
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['open'] });
    const timer = setTimeout(() => observer.disconnect(), HOVER_MS);
    stopWatching = () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }

  function noteTap({ target, detail, clientX, clientY }: MouseEvent): void {
    if (!(target instanceof Element) || target.matches('.tap-shield')) return;
    stopWatching();
    const tapped = target.closest(TAPPABLE);
    const isByKey = detail === 0;
    if (isByKey || !tapped?.matches(WATCHED)) return;
    if (tapped.matches('[data-once]')) shield.raise(clientX, clientY);
    watchPlace(clientX, clientY, tapped);
  }

  const stopListening = on(window, 'click', noteTap, { capture: true });
  return () => {
    stopListening();
    stopWatching();
  };
}

/** An attachment for controls that appear unasked, where a finger may be on its way. */
export function ignoreEarlyTaps(element: HTMLElement): () => void {
  element.toggleAttribute('data-early', true);
  const timer = setTimeout(() => element.removeAttribute('data-early'), GUARD_MS);
  return () => clearTimeout(timer);
}
