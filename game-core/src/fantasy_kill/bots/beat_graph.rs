//! Which cards on the grid beat which of their neighbours, so that a chain is a few shifts.

use std::ops::BitOr;

use crate::fantasy_kill::cell::{Cell, Side};

/// A byte for each direction, with a bit at the lower cell of each pair that an arc joins. An arc
/// runs from a card to a neighbour that it beats.
#[derive(Clone, Copy, Default)]
pub struct BeatGraph(u32);

impl BeatGraph {
    /// The arc, if any, between the cards on `cell` and on its `side`, whose edges have these
    /// strengths.
    pub fn between(cell: Cell, side: Side, beside: Cell, [mine, theirs]: [i8; 2]) -> Self {
        let direction = if mine > theirs { side } else { side.opposite() };
        let bit = 8 * direction as usize + cell.min(beside).index();
        Self(u32::from(mine != theirs) << bit)
    }

    /// The cells whose cards those on `cells` beat.
    #[inline(always)]
    pub fn beaten_by(self, cells: u16) -> u16 {
        let [up, right, down, left] = self.0.to_le_bytes().map(u16::from);
        (cells & up) << 3 | (cells & right) << 1 | (cells >> 3) & down | (cells >> 1) & left
    }
}

impl BitOr for BeatGraph {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
