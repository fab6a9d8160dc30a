/** An attachment for a heading or button that should take the focus as it appears. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
