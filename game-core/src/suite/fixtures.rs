//! What the suite needs from a game besides its rules and bots.

use serde_json::Value;

use super::random_play;
use crate::game::Bots;
use crate::seed::SeededRng;
use crate::{Setup, Viewer};

/// Each game implements this in its `tests/mod.rs`.
pub trait Fixtures: Bots {
    /// This state with everything that `viewer` cannot see dealt afresh.
    fn redraw_secrets(&self, viewer: Viewer, rng: &mut SeededRng) -> Self;

    /// Actions to try in any position, legal or not. All of them, if they are few.
    fn actions_to_try() -> Vec<Self::Action>;

    /// Something that a seat could bring.
    fn sample_brought(_rng: &mut SeededRng) -> Value {
        Value::Null
    }
}

/// The parts of the suite that need a game's own types, for a caller that has only its id.
pub struct GameUnderTest {
    pub check_random_play: fn(&Setup),
    pub sample_brought: fn(&mut SeededRng) -> Value,
}

impl GameUnderTest {
    pub fn of<G: Fixtures>() -> Self {
        Self { check_random_play: random_play::check::<G>, sample_brought: G::sample_brought }
    }
}
