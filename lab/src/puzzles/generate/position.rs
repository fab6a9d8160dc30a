//! A position from self-play, with every secret shown.

use game_core::puzzles::{Attempt, Goal};
use game_core::{GameId, Seat, Setup, Table, Viewer};
use serde_json::Value;

use crate::Result;

pub struct Position {
    pub setup: Setup,
    pub seat: Seat,
    pub view: Value,
    /// How much there is to take in: stones, pieces, cards in hand, or empty cells.
    pub size: usize,
}

impl Position {
    /// `None` while a piece is face down, or the bidding goes on.
    pub fn of(setup: &Setup, table: &Table, seat: Seat) -> Result<Option<Self>> {
        let mut view: Value = table.view(Viewer::Seat(seat)).get().parse()?;
        if setup.game() == GameId::DouDizhu {
            view["hands"] = table.view(Viewer::Revealed).get().parse::<Value>()?["hands"].take();
            view["open"] = true.into();
        }
        let on_board = view["board"].as_object().map_or(0, |board| board.len());
        let size = match setup.game() {
            GameId::Gomoku => view["moves"].as_array().map_or(0, Vec::len),
            GameId::DouDizhu => {
                (0..3).filter_map(|it| view["hands"][it].as_array()).flatten().count()
            }
            GameId::FantasyKill => 9 - on_board,
            _ => on_board,
        };
        let is_open = setup.resume(seat, &view).is_ok();
        Ok(is_open.then(|| Self { setup: setup.clone(), seat, view, size }))
    }

    pub fn attempt(&self, goal: Goal) -> Attempt {
        let table = self.setup.resume(self.seat, &self.view).expect("it was checked");
        Attempt::new(table, self.seat, goal)
    }
}
