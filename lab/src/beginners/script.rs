//! What every beginner is: a way to score an action.

use game_core::Seat;
use serde_json::Value;

/// Scores a legal action. It may keep what it has read from the view.
pub type Scorer<'a> = Box<dyn Fn(&str) -> i64 + 'a>;

#[derive(Clone, Copy)]
pub struct Beginner {
    pub name: &'static str,
    pub read: fn(Seat, &Value) -> Scorer<'_>,
}

impl Beginner {
    /// The action with the highest score. Ties are broken at random.
    pub fn choose(
        &self,
        seat: Seat,
        view: &Value,
        mut legal: Vec<String>,
        seed: u64,
    ) -> Option<String> {
        let score = (self.read)(seat, view);
        fastrand::Rng::with_seed(seed).shuffle(&mut legal);
        legal.into_iter().max_by_key(|action| score(action))
    }
}

impl PartialEq for Beginner {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Beginner {}
