import { StoredToggle } from '../../device/stored-toggle.svelte';

/** Whether stones carry their move numbers. */
export const moveNumbers = new StoredToggle('gomoku-numbers');
