//! Starting from a puzzle's view, and asking the solver whether a seat wins.

use super::bots::budget::Budget;
use super::bots::known_deal::KnownDeal;
use super::bots::solver::Solver;
use super::card::{Card, DECK_SIZE, Deck};
use super::round::{Round, SEATS};
use super::state::FantasyKill;
use crate::Seat;
use crate::game::{Aim, SeatKnowledge};

/// The view must show both hands, and say in `played` who placed each card. The solver sees to the
/// end of one round, so there is no sudden death.
pub fn resume(known: SeatKnowledge<'_, FantasyKill>) -> Option<FantasyKill> {
    let view = known.view;
    let deck = |seat: Seat| -> Option<Deck> {
        let placed = view.played[seat].iter().map(|cell| view.grid.board.get(cell));
        let cards = placed.map(|it| Some(it?.card.clone())).chain(view.hands[seat].iter().cloned());
        cards.collect::<Option<Vec<Card>>>()?.try_into().ok()
    };
    let decks = [deck(0)?, deck(1)?];
    let mut round = Round::first((known.seat + view.grid.board.len()) % SEATS);
    for _ in 0..view.grid.board.len() {
        let seat = round.turn();
        round.place(0, *view.played[seat].get(DECK_SIZE - round.hands[seat].len())?);
    }
    let is_playable = !known.options.sudden_death && !round.is_over();
    is_playable.then(|| FantasyKill::arranged(*known.options, decks, view.grid.clone(), round))
}

pub fn can_force(state: &FantasyKill, aim: Aim) -> bool {
    let mover = state.round.turn();
    let hand = |seat: Seat| -> Vec<Card> {
        state.round.hands[seat].iter().map(|&dealt| state.card(dealt)).collect()
    };
    let deal = KnownDeal::new(&state.options, &state.grid, mover, [&hand(mover), &hand(1 - mover)]);
    let mut budget = Budget::unbounded();
    let mut mover_reaches = |margin| {
        Solver::new(&deal, &mut budget).reaches(&deal.start, margin).expect("there is no bound")
    };
    if mover == aim.seat { mover_reaches(deal.margin_unit) } else { !mover_reaches(0) }
}
