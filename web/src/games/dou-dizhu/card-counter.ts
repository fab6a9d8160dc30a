import { StoredToggle } from '../../device/stored-toggle.svelte';

/** Whether the table counts the cards that the player has not seen. */
export const cardCounter = new StoredToggle('dou-dizhu-counter');
