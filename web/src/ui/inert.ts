/** Puts a covered element out of reach of the keyboard and of screen readers. */
export function makeInert(element: HTMLElement): () => void {
  const hasInert = 'inert' in HTMLElement.prototype;
  element.setAttribute('inert', '');
  if (hasInert) return () => element.removeAttribute('inert');

  // Its buttons still take focus here, but Enter and Space act through a click.
  const ignore = (event: Event): void => {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog');
    if (!isInDialog) event.stopPropagation();
  };
  element.addEventListener('click', ignore, { capture: true });
  element.setAttribute('aria-hidden', 'true');
  return () => {
    element.removeEventListener('click', ignore, { capture: true });
    element.removeAttribute('aria-hidden');
    element.removeAttribute('inert');
  };
}
