//! Telling when two positions are the same puzzle.

use game_core::gomoku_engine::Point;
use game_core::{GameId, Seat};
use serde_json::Value;

/// Something on a board: its column, its row, and what it is to the solver.
type Mark = (i32, i32, String);

/// Equal for positions that differ only by a turn, a mirror, a shift, or the seats and suits.
pub fn key(game: GameId, seat: Seat, view: &Value) -> String {
    let board = view["board"].as_object().into_iter().flatten();
    let shape = match game {
        GameId::DouDizhu => return hands_from(seat, view),
        GameId::Gomoku => {
            let stones = items(&view["moves"]).enumerate();
            least_form(stones.map(|(number, it)| mark(text(it), number % 2 == seat, "")))
        }
        GameId::FantasyKill => least_form(
            board.map(|(cell, it)| mark(cell, it["owner"] == seat, text(&it["card"]["id"]))),
        ),
        _ => least_form(board.map(|(point, piece)| {
            let (colour, rank) = text(piece).split_once(':').unwrap_or_default();
            mark(point, colour == ["red", "black"][seat], rank)
        })),
    };
    format!("{game} {shape:?}")
}

/// The ranks in each hand, in the order of play, and how far off the landlord sits.
fn hands_from(seat: Seat, view: &Value) -> String {
    let hand = |turns: usize| {
        let other = (seat + turns) % 3;
        let ranks = items(&view["hands"][other]).filter_map(|card| text(card).chars().next());
        (view["landlord"] == other, ranks.collect::<String>())
    };
    format!("{:?}", [0, 1, 2].map(hand))
}

/// The least of the eight turned and mirrored forms, each pushed into the corner.
fn least_form(marks: impl Iterator<Item = Mark>) -> Vec<Mark> {
    let marks: Vec<Mark> = marks.collect();
    let form = |symmetry: u8| {
        let moved = |(x, y, what): Mark| {
            let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
            (if symmetry & 2 == 0 { x } else { -x }, if symmetry & 4 == 0 { y } else { -y }, what)
        };
        let mut form: Vec<Mark> = marks.iter().cloned().map(moved).collect();
        let left = form.iter().map(|mark| mark.0).min().unwrap_or(0);
        let bottom = form.iter().map(|mark| mark.1).min().unwrap_or(0);
        form.iter_mut().for_each(|mark| (mark.0, mark.1) = (mark.0 - left, mark.1 - bottom));
        form.sort();
        form
    };
    (0..8).map(form).min().unwrap_or_default()
}

/// Every board names its points as Gomoku does.
fn mark(name: &str, is_own: bool, what: &str) -> Mark {
    let point: Point = name.parse().expect("a view names real points");
    (point.column(), point.row(), format!("{is_own} {what}"))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
