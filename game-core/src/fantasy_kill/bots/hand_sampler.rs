//! Guessing the cards that a closed hand hides.

use crate::Seat;
use crate::fantasy_kill::card::Card;
use crate::fantasy_kill::catalogue::catalogue;
use crate::fantasy_kill::view::View;
use crate::seed::SeededRng;

/// A card whose edges add up to this much more or less than its companions' is e times less likely.
const SPREAD: f64 = 3.0;

/// The hand of `seat`, with each unseen card drawn from the catalogue. People build decks from
/// cards of like strength, so the draws resemble what has been seen of this one.
pub fn sample_hand(view: &View, seat: Seat, rng: &mut SeededRng) -> Vec<Card> {
    let placed = view.played[seat].iter().filter_map(|cell| view.grid.board.get(cell));
    let mut seen: Vec<&Card> = placed.map(|placed| &placed.card).collect();
    seen.extend(view.hands[seat].iter().flatten());
    if seen.is_empty() {
        // With nothing to go by, a fair match is the best guess.
        seen.extend(view.hands[1 - seat].iter().flatten());
    }
    let mut draw = || {
        let like = rng.pick(&seen).map(|card| card.edge_sum());
        loop {
            let card = &catalogue()[rng.below(catalogue().len())].card;
            let distance = like.map_or(0, |like| like.abs_diff(card.edge_sum()));
            if rng.fraction() < libm::exp(-f64::from(distance) / SPREAD) {
                return card.clone();
            }
        }
    };
    view.hands[seat].iter().map(|card| card.clone().unwrap_or_else(&mut draw)).collect()
}
