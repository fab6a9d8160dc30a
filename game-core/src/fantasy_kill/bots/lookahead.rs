//! A short look ahead, which takes the score at its horizon for the result.

use super::known_deal::KnownDeal;
use super::position::{Move, Position};
use super::transposition::INFINITE_MARGIN;

/// The mover's margin after `step` and `replies` more cards.
pub fn value_of(deal: &KnownDeal, step: Move, replies: u32) -> i32 {
    -value(deal, &deal.play(&deal.start, step), replies, -INFINITE_MARGIN, INFINITE_MARGIN)
}

fn value(deal: &KnownDeal, position: &Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    if depth == 0 || position.empty == 0 {
        return position.margin;
    }
    for step in position.moves() {
        floor = floor.max(-value(deal, &deal.play(position, step), depth - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
