import { RememberedSwitch } from '../../device/remembered.svelte';

/** Whether stones carry their move numbers. */
export const numbering = new RememberedSwitch('gomoku-numbers');
