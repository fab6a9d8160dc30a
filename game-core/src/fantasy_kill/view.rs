//! What a seat or a spectator sees.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::card::{Card, DECK_SIZE, Deck, Element};
use super::cell::{CELLS, Cell, Side};
use super::grid::{Grid, MOST_ELEMENT_CELLS, Placed, Wall};
use super::options::{Elements, Options, Trade};
use super::round::{LAST_ROUND, SEATS};
use crate::patches::Edits;
use crate::{Refusal, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "FlatView")]
pub struct View {
    #[serde(flatten)]
    pub grid: Grid,
    /// `None` for a card that the viewer may not see.
    pub hands: [Vec<Option<Card>>; SEATS],
    pub round: u8,
    /// The loser's five, from the moment that the winner is to pick one.
    pub prizes: Option<Deck>,
    pub scores: [i64; SEATS],
    /// For each card on an element's cell, what that adds to its edges.
    pub bonuses: BTreeMap<Cell, i8>,
    /// Where each seat has placed in this round.
    pub played: [Vec<Cell>; SEATS],
    /// The cards that each seat won from the other, once a match with trades is settled.
    pub won: Option<[Vec<Card>; SEATS]>,
}

/// A view as it is read. Reading through `flatten` would add much code to the browser's module.
#[derive(Deserialize)]
struct FlatView {
    board: BTreeMap<Cell, Placed>,
    #[serde(default)]
    cells: BTreeMap<Cell, Element>,
    walls: Option<BTreeMap<Side, Wall>>,
    hands: [Vec<Option<Card>>; SEATS],
    #[serde(default = "first_round")]
    round: u8,
    prizes: Option<Deck>,
    #[serde(default)]
    scores: [i64; SEATS],
    #[serde(default)]
    bonuses: BTreeMap<Cell, i8>,
    #[serde(default)]
    played: [Vec<Cell>; SEATS],
    won: Option<[Vec<Card>; SEATS]>,
}

impl From<FlatView> for View {
    fn from(view: FlatView) -> Self {
        let FlatView { board, cells, walls, hands, round, prizes, scores, bonuses, played, won } =
            view;
        let grid = Grid { board, cells, walls };
        Self { grid, hands, round, prizes, scores, bonuses, played, won }
    }
}

fn first_round() -> u8 {
    1
}

/// What a view asks of the seat to act.
#[derive(PartialEq, Eq)]
pub enum Phase<'a> {
    Placing,
    Picking(&'a Deck),
    Over,
}

impl View {
    pub fn edit_into(&self, after: &Self, edits: &mut Edits) {
        edits.map("board", &self.grid.board, &after.grid.board);
        edits.value("cells", &self.grid.cells, &after.grid.cells);
        edits.value("walls", &self.grid.walls, &after.grid.walls);
        for seat in 0..SEATS {
            edits.value(&format!("hands/{seat}"), &self.hands[seat], &after.hands[seat]);
            edits.list(&format!("played/{seat}"), &self.played[seat], &after.played[seat]);
        }
        edits.value("round", &self.round, &after.round);
        edits.value("prizes", &self.prizes, &after.prizes);
        edits.value("scores", &self.scores, &after.scores);
        edits.value("bonuses", &self.bonuses, &after.bonuses);
        edits.value("won", &self.won, &after.won);
    }

    pub fn phase(&self) -> Phase<'_> {
        match &self.prizes {
            _ if self.won.is_some() => Phase::Over,
            Some(prizes) => Phase::Picking(prizes),
            None if self.grid.board.len() == CELLS => Phase::Over,
            None => Phase::Placing,
        }
    }

    /// With hands of one size, a view does not say who started.
    pub fn turn(&self) -> Option<Seat> {
        let has_more = |&seat: &Seat| self.hands[seat].len() > self.hands[1 - seat].len();
        (0..SEATS).find(has_more).filter(|_| self.phase() == Phase::Placing)
    }

    pub fn legal(&self, seat: Seat) -> Vec<Action> {
        let place = |card| self.grid.empty_cells().map(move |cell| Action::Place(card, cell));
        match self.phase() {
            Phase::Placing => (0..self.hands[seat].len()).flat_map(place).collect(),
            Phase::Picking(_) => (0..DECK_SIZE).map(Action::Take).collect(),
            Phase::Over => Vec::new(),
        }
    }

    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let refuse = |reason, detail| Err(Refusal::new(reason, detail));
        match (self.phase(), action) {
            (Phase::Over, _) => Err(Refusal::GAME_OVER),
            (Phase::Placing, Action::Take(_)) => {
                refuse("no_prize", "there is no prize to pick now")
            }
            (Phase::Placing, Action::Place(card, _)) if card >= self.hands[seat].len() => {
                refuse("no_such_card", "your hand has no such card; its first is 0")
            }
            (Phase::Placing, Action::Place(_, cell)) if self.grid.board.contains_key(&cell) => {
                refuse("occupied", "that cell has a card already")
            }
            (Phase::Picking(_), Action::Place(..)) => {
                refuse("pick_prize", "you have won; pick a prize with take:0 to take:4")
            }
            (Phase::Picking(_), Action::Take(DECK_SIZE..)) => {
                refuse("no_such_card", "the prizes are 0 to 4")
            }
            _ => Ok(()),
        }
    }

    /// Refuses a view from outside that `seat` could not have under `options`.
    pub fn check_is_possible(&self, options: &Options, seat: Seat) -> Result<(), String> {
        let Grid { board, cells, walls } = &self.grid;
        let sizes = self.hands.each_ref().map(Vec::len);
        let wall_owners = walls.iter().flat_map(BTreeMap::values).filter_map(|wall| wall.owner);
        let mut owners = board.values().map(|placed| placed.owner).chain(wall_owners);
        let most_cells = if options.elements == Elements::Off { 0 } else { MOST_ELEMENT_CELLS };
        let wall_count = options.walls.then_some(Side::ALL.len());
        let last_round = if options.sudden_death { LAST_ROUND } else { 1 };
        let sees_own_hand = self.hands[seat].iter().all(Option::is_some);
        let conditions = [
            (
                board.len() + sizes[0] + sizes[1] == SEATS * DECK_SIZE,
                "the cards must add up to ten",
            ),
            (sizes[0].abs_diff(sizes[1]) <= 1, "the hands may differ by one card at most"),
            (owners.all(|owner| owner < SEATS), "an owner is 0 or 1"),
            (sees_own_hand || self.phase() != Phase::Placing, "a seat sees its own hand"),
            (cells.len() <= most_cells, "at most four cells have an element, under `elements`"),
            (walls.as_ref().map(BTreeMap::len) == wall_count, "four walls go with `walls`"),
            ((1..=last_round).contains(&self.round), "rounds 2 to 5 need `sudden_death`"),
            (self.prizes.is_none() || options.trade == Trade::One, "prizes need `trade: one`"),
        ];
        let broken = conditions.into_iter().find(|(holds, _)| !holds);
        broken.map_or(Ok(()), |(_, condition)| Err(condition.to_owned()))
    }
}
