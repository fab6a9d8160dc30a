import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * An attachment for a board. Despite `touch-action`, Chromium takes a quick drag for a fling, and
 * then swallows the next tap as the one that stops it.
 */
export function preventFling(isDragging: () => boolean): Attachment<HTMLElement> {
  const hold = (event: Event): void => {
    if (isDragging() && event.cancelable) event.preventDefault();
  };
  return (board) => on(board, 'touchmove', hold, { passive: false });
}
