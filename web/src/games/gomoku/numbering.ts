import { RememberedSwitch } from '../../app/remembered.svelte';

/** Whether stones carry their move numbers. */
export const numbering = new RememberedSwitch('gomoku-numbers');
