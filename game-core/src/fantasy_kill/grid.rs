//! The grid: the cards on it, its elements and its walls.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::card::{Card, Element, HIGHEST_EDGE, edge};
use super::cell::{Cell, Side};
use super::options::{Elements, Options};
use crate::Seat;
use crate::seed::SeededRng;

pub const MOST_ELEMENT_CELLS: usize = 4;

/// All of it is public, and it is the first part of every view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grid {
    pub board: BTreeMap<Cell, Placed>,
    pub cells: BTreeMap<Cell, Element>,
    pub walls: Option<BTreeMap<Side, Wall>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub owner: Seat,
    pub card: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    #[serde(deserialize_with = "edge")]
    pub value: u8,
    pub owner: Option<Seat>,
}

impl Grid {
    /// The draws are a stored format.
    pub fn dealt(options: &Options, rng: &mut SeededRng) -> Self {
        let mut wall =
            |side| (side, Wall { value: 1 + rng.below(HIGHEST_EDGE.into()) as u8, owner: None });
        let walls = options.walls.then(|| {
            let mut walls = BTreeMap::new();
            walls.extend(Side::ALL.map(&mut wall));
            walls
        });
        let mut cells = BTreeMap::new();
        if options.elements != Elements::Off {
            let mut shuffled: Vec<Cell> = Cell::all().collect();
            rng.shuffle(&mut shuffled);
            for &cell in &shuffled[..=rng.below(MOST_ELEMENT_CELLS)] {
                cells.insert(cell, Element::ALL[rng.below(Element::ALL.len())]);
            }
        }
        Self { board: BTreeMap::new(), cells, walls }
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(|cell| !self.board.contains_key(cell))
    }

    pub fn wall(&self, side: Side) -> Option<&Wall> {
        self.walls.as_ref()?.get(&side)
    }

    /// What `cell` adds to each edge of `card`.
    pub fn bonus(&self, options: &Options, cell: Cell, card: &Card) -> i8 {
        self.cells.get(&cell).map_or(0, |&ground| options.elements.bonus(ground, card.element))
    }

    /// The printed value that the border on `side` shows to Same, if it counts.
    pub fn border_for_same(&self, options: &Options, side: Side) -> Option<i8> {
        let value = self.wall(side).map_or(HIGHEST_EDGE, |wall| wall.value);
        options.same_wall.then_some(value as i8)
    }

    /// The cards and walls that `seat` holds.
    pub fn held_by(&self, seat: Seat) -> usize {
        let cards = self.board.values().filter(|placed| placed.owner == seat);
        let walls = self.walls.iter().flat_map(BTreeMap::values);
        cards.count() + walls.filter(|wall| wall.owner == Some(seat)).count()
    }
}
