//! Sorting sets of pieces into classes that play alike.

use super::MOST_PIECES;
use crate::forest_ambush::bots::board::{RANKS, both_go, may_attack, ranks_of, side_and_rank};
use crate::forest_ambush::bots::geometry::set_bits;
use crate::short_sort;

/// The pieces of an ending in a table's order: one side's, then the other's.
#[derive(Clone, Copy)]
pub struct Lineup {
    /// Places beyond `count` are unused.
    pub pieces: [u8; MOST_PIECES],
    pub count: usize,
}

/// For each ordered pair of places in a lineup, what the first can do to the second.
pub type Class = Vec<u8>;

/// Every set in which both sides have a piece, smallest first.
pub fn all_sets() -> Vec<u32> {
    let is_ending = |&pieces: &u32| {
        pieces.count_ones() as usize <= MOST_PIECES
            && (0..2).all(|side| ranks_of(pieces, side) != 0)
    };
    let mut sets: Vec<u32> = (0..1 << (2 * RANKS)).filter(is_ending).collect();
    short_sort::sort_by_key(&mut sets, |pieces| pieces.count_ones());
    sets
}

/// Of all ways to line `pieces` up, the one whose description comes first.
pub fn classify(pieces: u32) -> (Class, Lineup) {
    let describe = |order: Vec<u8>| {
        let class =
            order.iter().flat_map(|&one| order.iter().map(move |&other| relation(one, other)));
        let mut lineup = Lineup { pieces: [order[0]; MOST_PIECES], count: order.len() };
        lineup.pieces[..order.len()].copy_from_slice(&order);
        (class.collect::<Class>(), lineup)
    };
    let described = orders(pieces).into_iter().map(describe);
    described.min_by(|one, other| one.0.cmp(&other.0)).expect("a set has an order")
}

/// Allies come lowest, which is what puts each side's pieces together.
fn relation(one: u8, other: u8) -> u8 {
    let ((side, attacker), (other_side, victim)) = (side_and_rank(one), side_and_rank(other));
    match () {
        () if side == other_side => 0,
        () if !may_attack(attacker, victim) => 1,
        () if both_go(attacker, victim) => 2,
        () => 3,
    }
}

fn orders(pieces: u32) -> Vec<Vec<u8>> {
    if pieces == 0 {
        return vec![Vec::new()];
    }
    let ending_with = |last: u8| {
        orders(pieces ^ 1 << last).into_iter().map(move |before| [before, vec![last]].concat())
    };
    set_bits(pieces).flat_map(ending_with).collect()
}
