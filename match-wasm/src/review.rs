//! A review, one move at a time, so that the browser can show and keep what is graded so far.

use game_core::{Level, Seat};
use match_core::{Appraised, GradedMove, turns_of_seat, worst_moves};
use serde::Serialize;

use crate::bots::check_weights;
use crate::refusal::{Refusal, Result};
use crate::stored::{Owner, StoredLog};

/// As the server's `Review`.
#[derive(Serialize)]
pub struct Review {
    status: &'static str,
    seat: Seat,
    total: usize,
    moves: Vec<GradedMove>,
    worst: Vec<u32>,
}

/// The review that `moves` make, with one more move if `grade_next` is set and one is left.
pub fn advance(
    log: &StoredLog,
    seat: Seat,
    mut moves: Vec<Appraised>,
    grade_next: bool,
) -> Result<Review> {
    let log = log.open(&Owner::default())?;
    if log.seats.get(seat).and_then(|occupant| occupant.user()).is_none() {
        return Err(Refusal::new("forbidden", "a review is of your own seat"));
    }
    let game = log.header.terms.setup.game();
    let turns = turns_of_seat(log, seat)?;
    if let Some(turn) = turns.get(moves.len()).filter(|_| grade_next) {
        check_weights(game, Level::Hard)?;
        moves.push(turn.appraise()?);
    }
    Ok(Review {
        status: if moves.len() < turns.len() { "working" } else { "done" },
        seat,
        total: turns.len(),
        worst: worst_moves(&moves),
        moves: moves.into_iter().map(GradedMove::from).collect(),
    })
}
