//! The scales of the search's values and depths.

/// Values and ratings are natural logarithms of odds, in this many parts. A value of `UNIT` is an
/// expected score of 73%, and a move rated `UNIT` above another is e times as likely to be best.
pub const UNIT: i32 = 200;
/// The value of a five on the board. Each stone before it takes one off.
pub const FIVE: i32 = 30_000;
/// Values from this up are proven wins.
pub const PROVEN: i32 = FIVE - 1_000;
/// Depths are in hundredths of an ordinary move.
pub const PLY: i32 = 100;

/// The value of making five with the last of so many more `stones`, both sides' counted.
pub fn five_in(stones: i32, ply: usize) -> i32 {
    FIVE - ply as i32 - stones
}

/// The score from 0 to 1 that a value stands for.
pub fn expected_score(value: i32) -> f32 {
    1.0 / (1.0 + (-value as f32 / UNIT as f32).exp())
}
