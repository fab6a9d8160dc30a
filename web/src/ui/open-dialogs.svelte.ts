/** The dialogs that are open. Only the last one can be seen clearly and tapped. */

import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

const dialogs = new SvelteSet<HTMLDialogElement>();

/** Counts `dialog` as open until the returned function is called. */
export function noteOpen(dialog: HTMLDialogElement): () => void {
  untrack(() => dialogs.add(dialog));
  return () => dialogs.delete(dialog);
}

/** An attachment for something that must stay in reach while a dialog is open. */
export function stayInFront(element: HTMLElement): void {
  ([...dialogs].at(-1) ?? document.body).append(element);
}
