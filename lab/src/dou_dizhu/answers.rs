//! Simple ways to call, rob and double, to measure `hard`'s against. The card play stays `hard`'s.

use game_core::{Effort, Level, Sight};

const QUESTIONS: [&str; 3] = ["call", "rob", "double"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    /// As `easy` does, by the hand's high cards and bombs.
    RuleOfThumb,
    Always,
    Never,
}

impl Answers {
    pub const NAMED: [(&str, Self); 3] =
        [("rule-of-thumb", Self::RuleOfThumb), ("always", Self::Always), ("never", Self::Never)];

    /// An action, and the nodes that it took.
    pub fn choose(self, sight: &Sight, effort: &Effort<'_>) -> Option<(String, u64)> {
        let asked = QUESTIONS.into_iter().find(|yes| sight.check(yes).is_ok());
        let level = match (asked, self) {
            (None, _) => Level::Hard,
            (Some(_), Self::RuleOfThumb) => Level::Easy,
            (Some(yes), Self::Always) => return Some((yes.to_owned(), 0)),
            (Some(_), Self::Never) => return Some(("pass".to_owned(), 0)),
        };
        sight.choose(level, effort).map(|choice| (choice.action, choice.nodes))
    }
}
