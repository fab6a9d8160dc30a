//! Fantasy Kill's beginners. They compare printed edges, and know nothing of chains or replies.

use game_core::Seat;
use serde_json::Value;

use super::script::{Beginner, Scorer};

pub const BEGINNERS: [Beginner; 3] = [
    Beginner { name: "taker", read: taker },
    Beginner { name: "grabber", read: grabber },
    Beginner { name: "corners", read: corners },
];

/// Each edge, the edge that faces it, and the columns and rows to that neighbour.
const SIDES: [(&str, &str, i8, i8); 4] = [
    ("top", "bottom", 0, 1),
    ("right", "left", 1, 0),
    ("bottom", "top", 0, -1),
    ("left", "right", -1, 0),
];
const CORNERS: [&str; 4] = ["a1", "a3", "c1", "c3"];

/// Takes a card if it can, or else places anywhere.
fn taker(seat: Seat, view: &Value) -> Scorer<'_> {
    Box::new(move |action| captures(seat, view, action).min(1))
}

/// Takes as many cards as it can, and places its strongest card first.
fn grabber(seat: Seat, view: &Value) -> Scorer<'_> {
    Box::new(move |action| {
        let card = placement(seat, view, action).map_or(&Value::Null, |(card, _)| card);
        let strength: i64 = SIDES.iter().filter_map(|(edge, ..)| card[edge].as_i64()).sum();
        100 * captures(seat, view, action) + strength
    })
}

/// Takes a card if it can, and prefers a corner.
fn corners(seat: Seat, view: &Value) -> Scorer<'_> {
    Box::new(move |action| {
        let is_corner = CORNERS.iter().any(|corner| action.ends_with(corner));
        2 * captures(seat, view, action).min(1) + i64::from(is_corner)
    })
}

/// The card and the cell of an action, unless it picks a prize.
fn placement<'a>(seat: Seat, view: &'a Value, action: &'a str) -> Option<(&'a Value, &'a str)> {
    let (index, cell) = action.strip_prefix("place:")?.split_once(':')?;
    Some((&view["hands"][seat][index.parse::<usize>().ok()?], cell))
}

/// How many neighbours an action takes by the basic rule.
fn captures(seat: Seat, view: &Value, action: &str) -> i64 {
    let Some((card, cell)) = placement(seat, view, action) else { return 0 };
    let is_taken = |&&(edge, facing, columns, rows): &&(&str, &str, i8, i8)| {
        let steps = cell.bytes().zip([columns, rows]);
        let beside: String = steps.map(|(at, by)| char::from(at.wrapping_add_signed(by))).collect();
        let placed = &view["board"][&beside];
        placed["owner"] == 1 - seat && card[edge].as_i64() > placed["card"][facing].as_i64()
    };
    SIDES.iter().filter(is_taken).count() as i64
}
