import { RememberedSwitch } from '../../device/remembered.svelte';

/** Whether the table counts the cards that the player has not seen. */
export const counting = new RememberedSwitch('dou-dizhu-counter');
