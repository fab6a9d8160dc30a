//! How the search spends its depth. The numbers were checked as a whole, in games between variants.

use super::scales::{PLY, UNIT};
use super::shapes::{Shape, Shapes};

/// Each pass is this much deeper than the last.
pub const DEEPENING: i32 = 165;
/// A pass first looks this far around the last pass's value, and twice as far at each miss.
pub const ASPIRATION: i32 = 15;
/// What a move's rating loses in depth, for each [`UNIT`] that it falls short of the top.
const DEPTH_PER_UNIT: i32 = 102;
/// A move is dropped if that would take it this far past the horizon.
const SLACK: i32 = 90;

/// The depth at which a node is judged and not searched. An open three gets its answer first.
pub fn horizon(faces_open_four: bool) -> i32 {
    if faces_open_four { -PLY / 2 } else { 0 }
}

/// A position this far above beta is taken to stay there.
pub fn futility_margin(depth: i32, faces_open_four: bool) -> i32 {
    32 + 165 * depth.max(0) / PLY + if faces_open_four { 270 } else { 0 }
}

/// A position this far below alpha is taken to stay there, unless continuous fours win.
pub fn razoring_margin(depth: i32) -> i32 {
    194 + 168 * depth / PLY
}

/// A deep node that no earlier pass found a move for is seldom an important one.
pub fn depth_without_table_move(depth: i32) -> i32 {
    if depth > 4 * PLY { depth - 50 } else { depth }
}

/// The depth that a move takes. It is less where the top-rated move is obvious, so that
/// `uncertainty`, the logarithm of one over its probability, is small; and less for a move that
/// forces a reply.
pub fn cost(uncertainty: i32, made: Shapes) -> i32 {
    let mut cost = (52 + 60 * uncertainty / UNIT).min(185);
    let shapes = made.each();
    if shapes.iter().any(|&shape| shape >= Shape::Four) {
        cost = cost * 65 / 100;
    }
    if shapes.iter().any(|shape| matches!(shape, Shape::OpenThree | Shape::WideThree)) {
        cost = cost * 48 / 100;
    }
    cost
}

/// The further depth that a later move loses until it proves better, if rated `gap` below the top.
pub fn reduction(gap: i32, uncertainty: i32) -> i32 {
    18 + (gap + uncertainty * 45 / 100) * DEPTH_PER_UNIT / UNIT
}

/// Whether a node that has tried so many moves can do without this one and all after it.
pub fn is_enough(depth: i32, tried: i32, reduction: i32) -> bool {
    reduction > depth + SLACK || tried >= (360 + 60 * depth / PLY * depth / PLY) / 100
}

/// No move rated further below the top than this gets past [`is_enough`].
pub fn widest_gap(depth: i32) -> i32 {
    (depth + SLACK).max(2 * PLY) * UNIT / DEPTH_PER_UNIT
}
