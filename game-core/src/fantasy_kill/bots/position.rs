//! A position in a few machine words, always from the point of view of the side to move.

use super::beat_graph::BeatGraph;
use crate::Seat;
use crate::fantasy_kill::action::Action;
use crate::fantasy_kill::cell::{CELLS, Cell};
use crate::fantasy_kill::grid::Grid;

/// In a set of holdings, the four walls follow the nine cells.
pub const FIRST_WALL: usize = CELLS;
const HOLDINGS: usize = FIRST_WALL + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Its number in the [`KnownDeal`](super::known_deal::KnownDeal).
    pub card: u8,
    pub cell: u8,
}

impl Move {
    /// The inverse of [`Move::action`].
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Place(card, cell) => {
                Some(Self { card: card as u8 + 1, cell: cell.index() as u8 })
            }
            Action::Take(_) => None,
        }
    }

    /// For a move from the deal's start.
    pub fn action(self) -> Action {
        Action::Place(usize::from(self.card) - 1, Cell::at(self.cell.into()))
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    /// Four bits for each cell, with the number of its card or 0.
    cards: u64,
    pub beats: BeatGraph,
    pub empty: u16,
    /// The cells and walls that each side holds.
    pub mine: u16,
    pub theirs: u16,
    /// A bit for each card's number.
    pub my_hand: u16,
    pub their_hand: u16,
    /// The mover's score less the other's.
    pub margin: i32,
}

impl Position {
    /// The cards are numbered through the mover's hand, the other hand, and the grid. The beat
    /// graph is left for the deal to add.
    pub fn new(grid: &Grid, mover: Seat, [my_cards, their_cards]: [usize; 2]) -> Self {
        let numbers = my_cards as u64 + their_cards as u64 + 1..;
        let cards = grid.board.keys().zip(numbers).map(|(cell, card)| card << (4 * cell.index()));
        let holdings = |seat: Seat| {
            let cells = grid.board.iter().filter(|(_, placed)| placed.owner == seat);
            let walls = grid.walls.iter().flatten().filter(|(_, wall)| wall.owner == Some(seat));
            let walls = walls.map(|(&side, _)| 1 << (FIRST_WALL + side as usize));
            cells.map(|(cell, _)| 1 << cell.index()).chain(walls).sum::<u16>()
        };
        let (mine, theirs) = (holdings(mover), holdings(1 - mover));
        Self {
            cards: cards.sum(),
            beats: BeatGraph::default(),
            empty: grid.empty_cells().map(|cell| 1 << cell.index()).sum(),
            mine,
            theirs,
            my_hand: ((1 << my_cards) - 1) << 1,
            their_hand: ((1 << their_cards) - 1) << (1 + my_cards),
            margin: count(mine) + my_cards as i32 - count(theirs) - their_cards as i32,
        }
    }

    #[inline(always)]
    pub fn card_at(&self, cell: usize) -> usize {
        (self.cards >> (4 * cell)) as usize & 15
    }

    #[inline(always)]
    pub fn cards_at(&self, [top, right, bottom, left]: [usize; 4]) -> [usize; 4] {
        [self.card_at(top), self.card_at(right), self.card_at(bottom), self.card_at(left)]
    }

    pub fn cards_to_come(&self) -> i32 {
        count(self.empty)
    }

    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let hand = self.my_hand;
        bits(self.empty).flat_map(move |cell| bits(hand).map(move |card| Move { card, cell }))
    }

    /// After a move that takes these cells and walls.
    #[inline(always)]
    pub fn after(&self, Move { card, cell }: Move, beats: BeatGraph, taken: u16) -> Self {
        // A wall that nobody held costs the other side nothing.
        let gain = count(taken) + count(taken & self.theirs);
        Self {
            cards: self.cards | u64::from(card) << (4 * cell),
            beats,
            empty: self.empty & !(1 << cell),
            mine: self.theirs & !taken,
            theirs: self.mine | taken | 1 << cell,
            my_hand: self.their_hand,
            their_hand: self.my_hand & !(1 << card),
            margin: -(self.margin + gain),
        }
    }

    /// Different for any two positions of a deal, and at most 53 bits long. The hands follow from
    /// the cards on the grid, and so does the side to move.
    pub fn key(&self) -> u64 {
        let holdings = u64::from(self.mine) | u64::from(self.theirs >> FIRST_WALL) << HOLDINGS;
        self.cards | holdings << (4 * CELLS)
    }
}

/// The places of the bits that are set.
#[inline(always)]
pub fn bits(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The size of a set. A table is quicker than `count_ones` on the processors that we build for.
#[inline(always)]
pub fn count(set: u16) -> i32 {
    static COUNTS: [u8; 1 << HOLDINGS] = {
        let mut counts = [0; 1 << HOLDINGS];
        let mut set = 0;
        while set < counts.len() {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(set) % COUNTS.len()].into()
}
