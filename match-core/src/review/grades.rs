//! From the bot's numbers to grades.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The least chance that a move of each grade gives away.
const GRADES: [(f64, Grade); 3] =
    [(0.25, Grade::Blunder), (0.12, Grade::Mistake), (0.05, Grade::Inaccuracy)];
const WORST_MOMENTS: usize = 3;

/// One move and the bot's opinion. This is a stored format.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Appraised {
    /// The position that the move answered: an index into the replay's `frames`.
    pub seq: u32,
    pub action: String,
    /// The player's expected score after it, from 0 to 1. A draw counts half.
    pub chance: f64,
    /// The bot's choice, or `action` if that is no worse.
    pub best: String,
    pub best_chance: f64,
    /// Whether nothing else was legal.
    pub forced: bool,
}

impl Appraised {
    fn given_away(&self) -> f64 {
        self.best_chance - self.chance
    }
}

/// How a move compares with the bot's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Serialize, ToSchema)]
pub struct GradedMove {
    #[serde(flatten)]
    appraised: Appraised,
    grade: Grade,
}

impl From<Appraised> for GradedMove {
    fn from(appraised: Appraised) -> Self {
        let grade = match GRADES.iter().find(|(least, _)| appraised.given_away() >= *least) {
            Some(&(_, grade)) => grade,
            None if appraised.forced => Grade::Forced,
            None if appraised.best == appraised.action => Grade::Best,
            // It wins more slowly, or loses sooner.
            None if appraised.chance == 1.0 || appraised.best_chance == 0.0 => Grade::Inaccuracy,
            None => Grade::Good,
        };
        Self { appraised, grade }
    }
}

/// The `seq` of the moves that gave most away, the worst first.
pub fn worst_moves(moves: &[Appraised]) -> Vec<u32> {
    let mut costly: Vec<&Appraised> = moves.iter().filter(|it| it.given_away() > 0.0).collect();
    costly.sort_by(|one, other| other.given_away().total_cmp(&one.given_away()));
    costly.iter().take(WORST_MOMENTS).map(|it| it.seq).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_moves_are_graded_by_the_chance_that_they_give_away() {
        let stored = |(seq, (chance, forced)): (usize, (f64, bool))| {
            let best = if chance == 0.9 { "a" } else { "b" };
            let text = format!(
                r#"{{"seq": {seq}, "action": "a", "chance": {chance}, "best": "{best}",
                    "best_chance": 0.9, "forced": {forced}}}"#
            );
            serde_json::from_str(&text).unwrap()
        };
        let moves =
            [(0.9, true), (0.9, false), (0.86, false), (0.7, false), (0.1, false), (0.8, false)];
        let moves: Vec<Appraised> = moves.into_iter().enumerate().map(stored).collect();
        assert_eq!((worst_moves(&moves), worst_moves(&moves[..3])), (vec![4, 3, 5], vec![2]));
        let grades: Vec<Grade> = moves.into_iter().map(|it| GradedMove::from(it).grade).collect();
        let names = ["forced", "best", "good", "mistake", "blunder", "inaccuracy"];
        assert_eq!(serde_json::json!(grades), serde_json::json!(names));
    }

    #[test]
    fn a_slower_win_and_a_quicker_loss_are_inaccuracies() {
        for chance in [0.0, 1.0] {
            let (action, best) = ("a".to_owned(), "b".to_owned());
            let appraised =
                Appraised { seq: 0, action, chance, best, best_chance: chance, forced: false };
            assert_eq!(GradedMove::from(appraised).grade, Grade::Inaccuracy);
        }
    }
}
