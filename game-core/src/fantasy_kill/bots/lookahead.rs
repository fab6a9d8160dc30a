//! A short look ahead, which takes the score at its horizon for the result.

use super::known_deal::Duel;
use super::position::{Move, Position};
use super::transposition::BEYOND;

/// The mover's margin after `step` and `replies` more cards.
pub fn value_of(duel: &Duel, step: Move, replies: u32) -> i32 {
    -value(duel, &duel.play(&duel.start, step), replies, -BEYOND, BEYOND)
}

fn value(duel: &Duel, position: &Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    if depth == 0 || position.empty == 0 {
        return position.margin;
    }
    for step in position.moves() {
        floor = floor.max(-value(duel, &duel.play(position, step), depth - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
