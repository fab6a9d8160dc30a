mod bots;
mod guide;
mod rules;
mod views;

use serde_json::Value;

use super::TicTacToe;
use super::action::Cell;
use crate::seed::SeededRng;
use crate::suite::Fixtures;
use crate::{GameId, Seed, Setup, Table, Viewer};

impl Fixtures for TicTacToe {
    fn redraw_secrets(&self, _viewer: Viewer, _rng: &mut SeededRng) -> Self {
        self.clone()
    }

    fn actions_to_try() -> Vec<Cell> {
        Cell::all().collect()
    }
}

fn setup() -> Setup {
    Setup::new(GameId::TicTacToe, &Value::Null).unwrap()
}

fn table_after(actions: &str) -> Table {
    let mut table = setup().deal(&Seed::from_bytes([0; 32]), &[]).unwrap();
    for action in actions.split_whitespace() {
        table.play(action).unwrap();
    }
    table
}
