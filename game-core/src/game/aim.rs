//! What an exact search is asked, in a position with no secret.

use crate::Seat;

/// What one side tries to force, whatever the other does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    /// A seat of that side.
    pub seat: Seat,
    /// How many more moves the seat may make, or `None` for the rest of the game.
    pub moves: Option<u8>,
    /// A lead in points that will do in place of a win. It is counted after the last move's reply.
    pub lead: Option<i64>,
    /// Lets a search try only moves that threaten. A yes is then still exact, but a no is not.
    pub threats_only: bool,
}
