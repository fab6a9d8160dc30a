import type { Piece } from './model';

/** The piece picked up on the board, so that the trackers beside it can show what it eats. */
export const selection: { piece: Piece | null } = $state({ piece: null });
