/** Queries for script that must agree with the layouts' styles. */

/** A screen on its side, and wide enough for the parts of a table to stand side by side. */
export const LANDSCAPE = '(orientation: landscape) and (min-width: 560px)';

/** So low that a wide table's bar must stand beside the board. */
export const LOW_LANDSCAPE = `${LANDSCAPE} and (max-height: 355px)`;
