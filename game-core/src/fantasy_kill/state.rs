//! A match from the deal to the trade: its rounds, its verdict, and the cards that change hands.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use serde::Serialize;

use super::capture::{self, PlacementResult};
use super::card::{Card, Deck};
use super::cell::Cell;
use super::grid::{Grid, Placed};
use super::options::{Options, Trade};
use super::round::{DealtCard, LAST_ROUND, Round, SEATS};
use super::view::View;
use crate::seed::SeededRng;
use crate::{EndReason, Seat, Seed, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct FantasyKill {
    pub(super) options: Options,
    pub(super) decks: [Deck; SEATS],
    pub(super) grid: Grid,
    pub(super) round: Round,
    /// The cards that have been on the grid. They stay visible in later rounds.
    pub(super) shown: BTreeSet<DealtCard>,
    verdict: Option<Verdict>,
    prize: Option<DealtCard>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub winner: Option<Seat>,
    pub reason: EndReason,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Effects {
    Placement {
        #[serde(flatten)]
        placement: PlacementResult,
        /// The card ended a drawn round, and the view shows the next.
        sudden_death: bool,
    },
    Pick {
        prize: Card,
    },
}

impl FantasyKill {
    pub(super) fn dealt(options: Options, seed: &Seed, decks: [Deck; SEATS]) -> Self {
        let mut rng = SeededRng::from_seed(seed);
        let round = Round::first(rng.below(SEATS));
        let grid = Grid::dealt(&options, &mut rng);
        Self::arranged(options, decks, grid, round)
    }

    pub(super) fn arranged(
        options: Options,
        decks: [Deck; SEATS],
        grid: Grid,
        round: Round,
    ) -> Self {
        Self { options, decks, grid, round, shown: BTreeSet::new(), verdict: None, prize: None }
    }

    pub(super) fn place(&mut self, in_hand: usize, cell: Cell) -> Effects {
        let seat = self.round.turn();
        let dealt = self.round.place(in_hand, cell);
        self.shown.insert(dealt);
        let card = self.card(dealt);
        let placement = capture::place(&mut self.grid, &self.options, seat, card, cell);
        let sudden_death = self.round.is_over() && self.end_round();
        Effects::Placement { placement, sudden_death }
    }

    /// True if another round follows.
    fn end_round(&mut self) -> bool {
        let points = self.points();
        let winner = (0..SEATS).find(|&seat| points[seat] > points[1 - seat]);
        let goes_on =
            winner.is_none() && self.options.sudden_death && self.round.number < LAST_ROUND;
        if goes_on {
            self.round = self.round.next([0, 1].map(|seat| self.colour_of(seat)));
            self.grid.board.clear();
        } else {
            self.decide(winner, EndReason::Rules);
        }
        goes_on
    }

    /// The first verdict stands.
    pub(super) fn decide(&mut self, winner: Option<Seat>, reason: EndReason) {
        self.verdict.get_or_insert(Verdict { winner, reason });
    }

    pub(super) fn take(&mut self, place: usize) -> Effects {
        let picker = self.picker().expect("a prize is only legal for a winner");
        let prize = DealtCard { seat: 1 - picker, place };
        self.prize = Some(prize);
        Effects::Pick { prize: self.card(prize) }
    }

    /// The winner, under the trade in which they pick one card.
    fn winner_of_a_prize(&self) -> Option<Seat> {
        self.verdict?.winner.filter(|_| self.options.trade == Trade::One)
    }

    /// The winner, while their prize is yet to be picked.
    pub(super) fn picker(&self) -> Option<Seat> {
        self.winner_of_a_prize().filter(|_| self.prize.is_none())
    }

    pub(super) fn settled_verdict(&self) -> Option<Verdict> {
        self.verdict.filter(|_| self.picker().is_none())
    }

    /// The cards that each seat won from the other, once a match with trades is settled.
    pub(super) fn won(&self) -> Option<[Vec<Card>; SEATS]> {
        let verdict = self.settled_verdict().filter(|_| self.options.trade != Trade::None)?;
        let won_by = |seat: Seat| {
            let candidates = match self.options.trade {
                Trade::One => self.prize.into_iter().collect(),
                Trade::Direct if verdict.reason == EndReason::Rules => self.colour_of(seat),
                _ if verdict.winner == Some(seat) => DealtCard::deck_of(1 - seat),
                _ => Vec::new(),
            };
            let from_the_other = candidates.into_iter().filter(|dealt| dealt.seat != seat);
            from_the_other.map(|dealt| self.card(dealt)).collect()
        };
        Some([0, 1].map(won_by))
    }

    /// The cards of a seat's colour, on the grid and in its hand, in the order dealt.
    fn colour_of(&self, seat: Seat) -> Vec<DealtCard> {
        let held = self.round.placed.iter().filter(|(cell, _)| self.grid.board[cell].owner == seat);
        let mut cards: BinaryHeap<DealtCard> = held.map(|&(_, dealt)| dealt).collect();
        cards.extend(&self.round.hands[seat]);
        cards.into_sorted_vec()
    }

    pub(super) fn points(&self) -> [i64; SEATS] {
        [0, 1].map(|seat| (self.grid.held_by(seat) + self.round.hands[seat].len()) as i64)
    }

    pub(super) fn card(&self, dealt: DealtCard) -> Card {
        self.decks[dealt.seat][dealt.place].clone()
    }

    pub(super) fn seen_by(&self, viewer: Viewer) -> View {
        let hand = |seat: Seat| {
            let sees_all =
                self.options.open || [Viewer::Seat(seat), Viewer::Revealed].contains(&viewer);
            let face = |dealt| (sees_all || self.shown.contains(dealt)).then(|| self.card(*dealt));
            self.round.hands[seat].iter().map(face).collect()
        };
        let on_elements = self.grid.board.iter().filter(|it| self.grid.cells.contains_key(it.0));
        let bonus = |(&cell, placed): (&Cell, &Placed)| {
            (cell, self.grid.bonus(&self.options, cell, &placed.card))
        };
        // Collecting into a map would bring in a sort; see `short_sort`.
        let mut bonuses = BTreeMap::new();
        bonuses.extend(on_elements.map(bonus));
        View {
            grid: self.grid.clone(),
            hands: [0, 1].map(hand),
            round: self.round.number,
            prizes: self.winner_of_a_prize().map(|winner| self.decks[1 - winner].clone()),
            scores: self.points(),
            bonuses,
            played: [0, 1].map(|seat| self.round.cells_played_by(seat)),
            won: self.won(),
        }
    }
}
