//! Forest Ambush's beginners. None of them ever looks at what the opponent threatens.

use game_core::Seat;
use serde_json::Value;

use super::script::{Beginner, Scorer};

pub const BEGINNERS: [Beginner; 3] = [
    Beginner { name: "grabber", read: grabber },
    Beginner { name: "wanderer", read: wanderer },
    Beginner { name: "chaser", read: chaser },
];

/// Captures, or else flips, or else steps anywhere.
fn grabber(_: Seat, view: &Value) -> Scorer<'_> {
    Box::new(|action| match victim(view, action) {
        Some(_) => 2,
        None => action.starts_with("flip").into(),
    })
}

/// Captures, or else does anything.
fn wanderer(_: Seat, view: &Value) -> Scorer<'_> {
    Box::new(|action| victim(view, action).is_some().into())
}

/// Captures the strongest piece that it can, or else flips, or else steps towards a weaker enemy.
fn chaser(seat: Seat, view: &Value) -> Scorer<'_> {
    let enemy_colour = ["black", "red"][seat];
    let pieces = view["board"].as_object().into_iter().flatten();
    let enemies: Vec<(&String, i64)> = pieces
        .filter(|(_, piece)| piece.as_str().is_some_and(|it| it.starts_with(enemy_colour)))
        .filter_map(|(point, _)| Some((point, number_on(view, point)?)))
        .collect();
    Box::new(move |action| match (victim(view, action), action.split_once('-')) {
        (Some(number), _) => 100 - number,
        (None, None) => 50,
        (None, Some((from, to))) => {
            let prey = enemies.iter().filter(|&&(_, number)| Some(number) > number_on(view, from));
            let nearer = prey.filter(|(point, _)| distance(to, point) < distance(from, point));
            nearer.map(|(point, _)| 10 - distance(to, point)).max().unwrap_or(0)
        }
    })
}

/// The number of the piece that an action attacks.
fn victim(view: &Value, action: &str) -> Option<i64> {
    number_on(view, action.split_once('-')?.1)
}

fn number_on(view: &Value, point: &str) -> Option<i64> {
    view["board"][point].as_str()?.split_once(':')?.1.parse().ok()
}

/// In columns plus rows.
fn distance(one: &str, other: &str) -> i64 {
    one.bytes().zip(other.bytes()).map(|(one, other)| i64::from(one.abs_diff(other))).sum()
}
