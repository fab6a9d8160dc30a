//! Dou Dizhu's beginners. None of them counts cards, or plans how to play its hand out.

use game_core::Seat;
use serde_json::Value;

use super::script::{Beginner, Scorer};

pub const BEGINNERS: [Beginner; 3] = [
    Beginner { name: "smallest", read: smallest },
    Beginner { name: "lowest-rank", read: lowest_rank },
    Beginner { name: "longest", read: longest },
];

const RANKS: &str = "3456789TJQKA2BR";
const NEVER: i64 = i64::MIN;
/// Below every play.
const PASS: i64 = -10_000;

/// Bids 1 if it can. It leads its lowest card alone, and beats anyone's play as cheaply as it can.
fn smallest(_: Seat, _: &Value) -> Scorer<'_> {
    Box::new(|action| match (ranks_in(action), action) {
        (Some(ranks), _) => -100 * ranks.len() as i64 - ranks.iter().sum::<i64>(),
        (None, "bid:1") => 0,
        (None, "pass") => PASS,
        (None, _) => NEVER,
    })
}

/// Never bids. It leads all its cards of the lowest rank, and beats anyone's play as cheaply as it can.
fn lowest_rank(_: Seat, _: &Value) -> Scorer<'_> {
    Box::new(|action| match (ranks_in(action), action) {
        (Some(ranks), _) => ranks.len() as i64 - 100 * ranks.iter().max().unwrap_or(&0),
        (None, "pass") => PASS,
        (None, _) => NEVER,
    })
}

/// Bids a point for every two twos and jokers. It plays as many cards as it can, the lowest first,
/// and lets its partner's plays stand.
fn longest(seat: Seat, view: &Value) -> Scorer<'_> {
    let hand = view["hand"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let bid = format!("bid:{}", hand.filter(|card| card.starts_with(['2', 'B', 'R'])).count() / 2);
    let owner = view["to_beat"].as_u64().map(|entry| &view["history"][entry as usize]["seat"]);
    let is_partners = view["landlord"] != seat && owner.is_some_and(|it| *it != view["landlord"]);
    Box::new(move |action| match (ranks_in(action), action) {
        (Some(_), _) if is_partners => NEVER,
        (Some(ranks), _) => 1_000 * ranks.len() as i64 - ranks.iter().sum::<i64>(),
        (None, "pass") => PASS,
        (None, _) if action == bid => 0,
        (None, _) => NEVER,
    })
}

/// The ranks of a play's cards, from 0 for a three.
fn ranks_in(action: &str) -> Option<Vec<i64>> {
    action.strip_prefix("play:")?.chars().map(|card| Some(RANKS.find(card)? as i64)).collect()
}
