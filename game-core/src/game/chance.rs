//! Chances that also tell a quicker win from a slower one, and a slower loss from a quicker one.
//! The differences are too small to show in a chance that is rounded to three places.

/// What each turn until the end takes off a certain win, or adds to a certain loss.
const PER_TURN: f32 = 1e-6;
const MOST_TURNS: u32 = 300;
/// An estimate stays this far from 0 and 1, so that any proven result outranks it.
const MARGIN: f32 = 4e-4;

/// A certain result, which comes so many turns after the action. 0 is the action itself for a win,
/// and the opponent's reply for a loss.
pub(crate) fn proven(wins: bool, turns: u32) -> f32 {
    let delay = turns.min(MOST_TURNS) as f32 * PER_TURN;
    if wins { 1.0 - delay } else { delay }
}

/// An expected score from 0 to 1 that is not proven.
pub(crate) fn estimated(score: f32) -> f32 {
    MARGIN + (1.0 - 2.0 * MARGIN) * score
}
