//! Fantasy Kill: timing and auditing the solver, and weighing the cards.

pub mod audit;
pub mod decks;
pub mod weigh;

use game_core::{Seat, Setup, Table, Viewer, fantasy_kill_bots};

use crate::Result;

/// The seat to act, its final margin under perfect play, and the nodes that it took to find.
fn solve(setup: &Setup, table: &Table) -> Result<(Seat, i32, u64)> {
    let seat = table.turn().ok_or("the game is over")?;
    let view = table.view(Viewer::Revealed).get().parse()?;
    let (margin, nodes) = fantasy_kill_bots::solve(setup, &view, seat)?;
    Ok((seat, margin, nodes))
}
