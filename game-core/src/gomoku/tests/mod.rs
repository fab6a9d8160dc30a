mod bots;
mod patterns;
mod rules;
mod swap2;
mod views;

use serde_json::{Value, json};

use super::Gomoku;
use super::action::Action;
use super::grid::{Grid, Stone};
use super::options::Rule;
use super::point::Point;
use crate::seed::SeededRng;
use crate::suite::Fixtures;
use crate::{GameId, Seed, Setup, Table, Viewer};

const RULES: [Rule; 3] = Rule::ALL;

impl Fixtures for Gomoku {
    fn redraw_secrets(&self, _viewer: Viewer, _rng: &mut SeededRng) -> Self {
        self.clone()
    }

    fn actions_to_try() -> Vec<Action> {
        let choices = [Action::Take(Stone::Black), Action::Take(Stone::White), Action::Add];
        Point::all().map(Action::Place).chain(choices).collect()
    }
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn grid(black: &str, white: &str) -> Grid {
    let mut grid = Grid::default();
    for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
        for point in points(names) {
            assert_eq!(grid[point].replace(stone), None, "{point} is given twice");
        }
    }
    grid
}

/// Each position of the file, with black's forbidden points.
fn renju_cases() -> Vec<(Vec<String>, Vec<String>)> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("renju.json")).unwrap();
    let read = |case: &Value| {
        let [black, white, forbidden] = ["black", "white", "forbidden"]
            .map(|key| serde_json::from_value::<Vec<String>>(case[key].clone()).unwrap());
        assert_eq!(black.len(), white.len());
        (black.into_iter().zip(white).flat_map(<[String; 2]>::from).collect(), forbidden)
    };
    cases.iter().map(read).collect()
}

fn setup(rule: &str) -> Setup {
    Setup::new(GameId::Gomoku, &json!({"rule": rule})).unwrap()
}

fn table_after(rule: &str, moves: &str) -> Table {
    let mut table = setup(rule).deal(&Seed::from_bytes([0; 32]), &[]).unwrap();
    for action in moves.split_whitespace() {
        table.play(action).unwrap_or_else(|refusal| panic!("{action}: {refusal}"));
    }
    table
}

fn view(table: &Table) -> Value {
    table.view(Viewer::Spectator).get().parse().unwrap()
}
