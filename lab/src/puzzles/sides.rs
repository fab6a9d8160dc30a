//! Who plays with whom.

use game_core::Seat;
use serde_json::Value;

/// `seat` and its partner, which only a peasant has.
pub fn side_of(seat: Seat, view: &Value) -> Vec<Seat> {
    match view["landlord"].as_u64().map(|landlord| landlord as Seat) {
        Some(landlord) if landlord != seat => (0..3).filter(|&it| it != landlord).collect(),
        _ => vec![seat],
    }
}
