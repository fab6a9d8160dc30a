/**
 * Spread one of these on an element, and `--cqw`, `--cqh` and `--cqmin` inside it refer to its size.
 * A browser without container units has the element measured. styles/fallbacks.css does the rest.
 * A container's direct child must not be one too, as it would then be sized by itself.
 */

import { createAttachmentKey } from 'svelte/attachments';

export const sizeContainer = { 'data-container': 'size', [createAttachmentKey()]: keepMeasured };

/** For an element that takes its height from its content. */
export const widthContainer = { 'data-container': 'width', [createAttachmentKey()]: keepMeasured };

function keepMeasured(container: HTMLElement): (() => void) | undefined {
  if (CSS.supports('width', '1cqw')) return;

  const observer = new ResizeObserver((entries) => {
    for (const { contentRect } of entries) {
      container.style.setProperty('--container-width', `${contentRect.width}px`);
      container.style.setProperty('--container-height', `${contentRect.height}px`);
    }
  });
  observer.observe(container);
  return () => observer.disconnect();
}
