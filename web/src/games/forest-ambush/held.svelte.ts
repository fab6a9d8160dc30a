import type { Piece } from './model';

/** The piece picked up on the board, so that the rosters beside it can show what it eats. */
export const held: { piece: Piece | null } = $state({ piece: null });
