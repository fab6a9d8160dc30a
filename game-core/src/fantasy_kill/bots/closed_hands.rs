//! `hard` against a closed hand: it solves sampled hands, and drops the moves that do worst.

use std::cmp::Reverse;

use super::budget::{Budget, Stopped};
use super::known_deal::KnownDeal;
use super::position::Move;
use super::solver::Solver;
use crate::short_sort;

const MOST_HANDS: usize = 256;
/// After so many hands, only so many moves stay in the running.
const CUTS: [(usize, usize); 4] = [(0, 20), (4, 12), (12, 8), (40, 4)];
/// A win counts for this many points of margin more than a draw.
const RESULT_WEIGHT: i32 = 4;

/// Leaves the best move that it found first in `moves`, even if it is stopped. They come with the
/// most promising first.
pub fn improve(
    mut sample_deal: impl FnMut() -> KnownDeal,
    budget: &mut Budget<'_>,
    moves: &mut [Move],
) -> Result<(), Stopped> {
    let mut tally: Vec<(Move, i32)> = moves.iter().map(|&step| (step, 0)).collect();
    for hands in 0..MOST_HANDS {
        if let Some(&(_, kept)) = CUTS.iter().find(|(after, _)| *after == hands) {
            tally.truncate(kept);
        }
        budget.check()?;
        let deal = sample_deal();
        let mut solver = Solver::new(&deal, budget);
        let mut margin = 0;
        for (step, sum) in &mut tally {
            margin = -solver.value(&deal.play(&deal.start, *step), -margin)?;
            *sum += margin + RESULT_WEIGHT * margin.signum();
        }
        short_sort::sort_by_key(&mut tally, |&(_, sum)| Reverse(sum));
        moves[0] = tally[0].0;
    }
    Ok(())
}
