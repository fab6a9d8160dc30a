//! Tic-tac-toe's side of the [`Rules`] trait.

use serde::Deserialize;
use serde_json::Value;

use super::action::Cell;
use super::state::TicTacToe;
use super::view::View;
use crate::game::{Rules, SeatKnowledge};
use crate::{EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

const OCCUPIED: Refusal = Refusal::new("occupied", "that cell is marked already");

impl Rules for TicTacToe {
    type Options = ();
    type Brought = ();
    type View = View;
    type Action = Cell;
    type Effects = ();

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: Vec::new(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: &[],
            shared_device: true,
            first_seat_starts: true,
        }
    }

    fn options(_choices: &Value, _rules_version: u32) -> Result<(), String> {
        Ok(())
    }

    fn allows_draw(_options: &()) -> bool {
        true
    }

    fn deal(_options: &(), _seed: &Seed, _brought: Vec<()>) -> Self {
        Self { board: View::default(), mover: 0, forfeit: None }
    }

    fn turn(&self) -> Seat {
        self.mover
    }

    fn apply(&mut self, cell: &Cell) {
        self.board.cells[cell.0] = Some(self.mover);
        self.mover = 1 - self.mover;
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.forfeit = Some((seat, reason));
    }

    fn scores(&self) -> Vec<i64> {
        (0..2).map(|seat| i64::from(self.winner() == Some(seat))).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let reason = match self.forfeit {
            Some((_, reason)) => reason,
            None if self.board.is_over() => EndReason::Rules,
            None => return None,
        };
        let winners = self.winner().into_iter().collect();
        Some(Outcome { winners, scores: self.scores(), reason })
    }

    fn view(&self, _viewer: Viewer) -> View {
        self.board.clone()
    }

    fn turn_in(view: &View) -> Option<Seat> {
        Some(view.turn())
    }

    fn read_view(_options: &(), json: &Value) -> serde_json::Result<View> {
        View::deserialize(json)
    }

    fn check_view(known: SeatKnowledge<'_, Self>) -> Result<(), String> {
        known.view.check_is_possible()
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Cell> {
        Cell::all().filter(|cell| Self::check(known, cell).is_ok()).collect()
    }

    fn check(known: SeatKnowledge<'_, Self>, cell: &Cell) -> Result<(), Refusal> {
        if known.view.is_over() {
            return Err(Refusal::GAME_OVER);
        }
        if known.view.cells[cell.0].is_some() {
            return Err(OCCUPIED);
        }
        Ok(())
    }

    fn on_timeout(_known: SeatKnowledge<'_, Self>, _count: u32) -> Option<Cell> {
        None
    }
}
