//! Ten known cards on a known grid, with the result of every pair of cards worked out beforehand.

use super::beat_graph::BeatGraph;
use super::position::{FIRST_WALL, Move, Position, count};
use crate::Seat;
use crate::fantasy_kill::card::Card;
use crate::fantasy_kill::cell::{CELLS, Cell, Side};
use crate::fantasy_kill::grid::Grid;
use crate::fantasy_kill::options::{Chain, Options};

/// The cards are numbered from 1, as 0 is an empty cell. There is room for any four bits.
const NUMBERS: usize = 16;
/// In a [`KnownDeal::specials`] entry, whose lower bits are one for each sum.
const EQUAL: u32 = 1 << 24;

/// For each cell and side, the cell beside it. Beyond the border lies one that never has a card.
const BESIDE: [[usize; 4]; CELLS] = {
    let mut beside = [[CELLS; 4]; CELLS];
    let mut index = 0;
    while index < CELLS * 4 {
        if let Some(cell) = Cell::at(index / 4).neighbour(Side::ALL[index % 4]) {
            beside[index / 4][index % 4] = cell.index();
        }
        index += 1;
    }
    beside
};

/// By cell, card, side, and the card that lies on that side.
type PairTable<T> = Box<[[[[T; NUMBERS]; 4]; NUMBERS]; CELLS]>;

pub struct KnownDeal {
    pub start: Position,
    /// The least by which two final margins differ. Without walls they are all even.
    pub margin_unit: i32,
    chain: Chain,
    beats: PairTable<BeatGraph>,
    /// Whether the edges are equal, and their sum, as far as Same and Plus apply.
    specials: Option<PairTable<u32>>,
    /// By cell and card, the walls that it takes.
    walls: [[u16; NUMBERS]; CELLS],
    /// By cell, card and side, the cards that would take it from there.
    threats: [[[u16; 4]; NUMBERS]; CELLS],
}

/// A card, and what each cell adds to its edges.
struct NumberedCard<'a> {
    number: usize,
    card: &'a Card,
    bonuses: [i8; CELLS],
}

impl NumberedCard<'_> {
    fn strength(&self, cell: Cell, side: Side) -> i8 {
        self.card.edge(side) + self.bonuses[cell.index()]
    }
}

impl KnownDeal {
    /// With `mover` to act. The cards of its hand, the first of `hands`, are numbered in order.
    pub fn new(options: &Options, grid: &Grid, mover: Seat, hands: [&[Card]; 2]) -> Self {
        let on_grid = grid.board.values().map(|placed| &placed.card);
        let numbered = |(card, number)| {
            let bonuses = std::array::from_fn(|cell| grid.bonus(options, Cell::at(cell), card));
            NumberedCard { number, card, bonuses }
        };
        let cards: Vec<_> =
            hands.into_iter().flatten().chain(on_grid).zip(1..).map(numbered).collect();
        let mut deal = Self {
            start: Position::new(grid, mover, hands.map(<[Card]>::len)),
            margin_unit: if options.walls { 1 } else { 2 },
            chain: options.chain,
            beats: Box::default(),
            specials: (options.same || options.plus).then(Box::default),
            walls: Default::default(),
            threats: Default::default(),
        };
        for place in Cell::all().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            for card in &cards {
                match place.0.neighbour(place.1) {
                    None => deal.add_border(options, grid, place, card),
                    Some(beside) => {
                        cards
                            .iter()
                            .for_each(|it| deal.add_pair(options, place, card, (beside, it)));
                    }
                }
            }
        }
        for cell in grid.board.keys().map(|cell| cell.index()) {
            let (card, around) = (deal.start.card_at(cell), deal.start.cards_at(BESIDE[cell]));
            deal.start.beats = deal.start.beats | deal.beats_at(cell, card, around);
        }
        deal
    }

    fn add_pair(
        &mut self,
        options: &Options,
        (cell, side): (Cell, Side),
        mine: &NumberedCard<'_>,
        (beside, other): (Cell, &NumberedCard<'_>),
    ) {
        let (at, facing) = (cell.index(), side.opposite());
        let strengths = [mine.strength(cell, side), other.strength(beside, facing)];
        self.beats[at][mine.number][side as usize][other.number] =
            BeatGraph::between(cell, side, beside, strengths);
        self.threats[at][mine.number][side as usize] |=
            u16::from(strengths[1] > strengths[0]) << other.number;
        if let Some(specials) = &mut self.specials {
            let (edge, other_edge) = (mine.card.edge(side), other.card.edge(facing));
            let equal = if options.same && edge == other_edge { EQUAL } else { 0 };
            let sum = u32::from(options.plus) << (edge + other_edge);
            specials[at][mine.number][side as usize][other.number] = equal | sum;
        }
    }

    fn add_border(
        &mut self,
        options: &Options,
        grid: &Grid,
        (cell, side): (Cell, Side),
        mine: &NumberedCard<'_>,
    ) {
        if grid.wall(side).is_some_and(|wall| mine.strength(cell, side) > wall.value as i8) {
            self.walls[cell.index()][mine.number] |= 1 << (FIRST_WALL + side as usize);
        }
        if let Some(specials) = &mut self.specials
            && grid.border_for_same(options, side) == Some(mine.card.edge(side))
        {
            specials[cell.index()][mine.number][side as usize][0] = EQUAL;
        }
    }

    /// The position after a move, from the other side's point of view.
    #[inline(always)]
    pub fn play(&self, position: &Position, step: Move) -> Position {
        let (card, cell) = (usize::from(step.card) % NUMBERS, usize::from(step.cell));
        let around = position.cards_at(BESIDE[cell]);
        let beats = position.beats | self.beats_at(cell, card, around);
        let special = self.special(cell, card, around) & position.theirs;
        let mut taken = special | (beats.beaten_by(1 << cell) & position.theirs);
        let mut chaining = match self.chain {
            Chain::All => taken,
            Chain::Special => special,
            Chain::Off => 0,
        };
        while chaining != 0 {
            chaining = beats.beaten_by(chaining) & position.theirs & !taken;
            taken |= chaining;
        }
        position.after(step, beats, taken | (self.walls[cell][card] & !position.mine))
    }

    /// The mover's margin straight after a move.
    #[inline(always)]
    pub fn margin_after(&self, position: &Position, step: Move) -> i32 {
        -self.play(position, step).margin
    }

    #[inline(always)]
    fn beats_at(&self, cell: usize, card: usize, around: [usize; 4]) -> BeatGraph {
        let [top, right, bottom, left] = &self.beats[cell][card];
        top[around[0]] | right[around[1]] | bottom[around[2]] | left[around[3]]
    }

    /// The cells, of either side, that make Same or Plus.
    #[inline(always)]
    fn special(&self, cell: usize, card: usize, around: [usize; 4]) -> u16 {
        let Some(specials) = &self.specials else {
            return 0;
        };
        let [top, right, bottom, left] = &specials[cell][card];
        let pairs = [top[around[0]], right[around[1]], bottom[around[2]], left[around[3]]];
        let [top, right, bottom, left] = pairs;
        let repeated = (top & right) | (bottom & left) | ((top | right) & (bottom | left));
        if repeated == 0 {
            return 0;
        }
        let cell_if_part =
            |side: usize| u16::from(pairs[side] & repeated != 0) << BESIDE[cell][side];
        (0..4).map(cell_if_part).fold(0, |cells, cell| cells | cell) & !(1 << CELLS)
    }

    /// How many of the other hand's cards could take the placed card, summed over its open sides.
    #[inline(always)]
    pub fn exposure(&self, position: &Position, step: Move) -> i32 {
        let (card, cell) = (usize::from(step.card) % NUMBERS, usize::from(step.cell));
        let from = |side: usize| {
            let is_open = i32::from(position.empty >> BESIDE[cell][side] & 1);
            is_open * count(self.threats[cell][card][side] & position.their_hand)
        };
        (0..4).map(from).sum()
    }
}
