//! The lowest rungs. They go by the captures that they notice, and spend their best cards first.

use std::cmp::Reverse;

use super::known_deal::KnownDeal;
use super::position::Move;
use crate::fantasy_kill::card::Card;
use crate::fantasy_kill::cell::CELLS;
use crate::seed::SeededRng;
use crate::short_sort;

/// How often a bot makes each mistake, in percent.
#[derive(Clone, Copy)]
pub struct Habits {
    /// For each empty cell: it does not look at what a card would take there.
    pub misses_captures: u8,
    /// For each turn: it takes as little as it can, and leaves weak edges in the open. A bot that
    /// only overlooks captures makes too many by accident for a beginner to beat it reliably.
    pub shies_away: u8,
}

impl Habits {
    /// The moves from the start of `deal`, in which the bot holds `hand`, with its choice first.
    pub fn rank(self, deal: &KnownDeal, hand: &[Option<Card>], rng: &mut SeededRng) -> Vec<Move> {
        let is_timid = rng.happens(self.shies_away);
        let is_missed: [bool; CELLS] = std::array::from_fn(|_| rng.happens(self.misses_captures));
        let mut moves: Vec<Move> = deal.start.moves().collect();
        rng.shuffle(&mut moves);
        short_sort::sort_by_key(&mut moves, |&step| {
            let gain = deal.margin_after(&deal.start, step) - deal.start.margin;
            let edges = hand[usize::from(step.card) - 1].as_ref().map_or(0, Card::edge_sum);
            Reverse(match (is_timid, is_missed[usize::from(step.cell)]) {
                (true, _) => (-gain, edges, deal.exposure(&deal.start, step)),
                (false, true) => (0, edges, 0),
                (false, false) => (gain, edges, 0),
            })
        });
        moves
    }
}
