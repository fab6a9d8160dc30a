//! When a rating is sure enough to be ranked.

use game_core::GameId;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::model::MILLIONTHS;
use crate::platform::db::Sql;

/// In millionths. About ten even games get there. Wins against newcomers say little, and hardly do.
const SURE_DEVIATION: i64 = 130_000_000;
/// These make any rating sure enough. In Dou Dizhu, luck keeps the deviation high for hundreds.
const ENOUGH_MATCHES: i64 = 30;

/// How much is known of a rating.
#[derive(Clone, Copy, sqlx::FromRow)]
pub struct Certainty {
    /// In millionths.
    pub deviation: i64,
    pub matches: i64,
}

impl Certainty {
    pub fn of_newcomer() -> Self {
        Self { deviation: (Glicko2Rating::new().deviation * MILLIONTHS) as i64, matches: 0 }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SURE_DEVIATION && self.matches < ENOUGH_MATCHES
    }

    /// Narrows a query of ratings, as `r`, to those that are not provisional.
    pub(super) fn only_established(query: Sql) -> Sql {
        let query = query.push("AND (r.deviation <= ? OR r.matches >= ?)");
        query.bind(SURE_DEVIATION).bind(ENOUGH_MATCHES)
    }

    /// How many more it would take against equals.
    pub fn matches_needed(mut self, game: GameId) -> i64 {
        let played = self.matches;
        while self.is_provisional() {
            self.matches += 1;
            if game.info().seats == 2 {
                let deviation = self.deviation as f64 / MILLIONTHS;
                let skill = Glicko2Rating { deviation, ..Glicko2Rating::new() };
                let (after, _) = glicko2(&skill, &skill, &Outcomes::DRAW, &Glicko2Config::new());
                self.deviation = (after.deviation * MILLIONTHS) as i64;
            }
        }
        self.matches - played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_needs_about_ten_even_games_or_thirty_hands() {
        let needed = |game| Certainty::of_newcomer().matches_needed(game);
        assert_eq!([needed(GameId::Gomoku), needed(GameId::DouDizhu)], [10, 30]);
    }

    #[test]
    fn twenty_wins_against_fresh_accounts_establish_nothing() {
        let (fresh, config) = (Glicko2Rating::new(), Glicko2Config::new());
        let skill = (0..20).fold(fresh, |own, _| glicko2(&own, &fresh, &Outcomes::WIN, &config).0);
        let deviation = (skill.deviation * MILLIONTHS) as i64;
        assert!(Certainty { deviation, matches: 20 }.is_provisional(), "{skill:?}");
    }
}
