//! How a result moves ratings: Glicko-2 between two players, and Weng-Lin between teams.

use match_core::{SeatEnding, Verdict};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_two_teams};

use crate::base::ids::UserId;

pub const FIRST_RATING: i64 = 1500;
/// Deviations and volatilities are stored in millionths.
pub const MILLIONTHS: f64 = 1e6;

/// Weng-Lin's deviation only ever shrinks, and a rating would freeze without this.
const LEAST_DEVIATION: f64 = 60.0;
/// On Glicko's scale. A deal of cards is much luck, so one result says less than in a board game.
const TEAM_LUCK: f64 = 300.0;
/// By then the deviation is back at its first value.
const MOST_IDLE_WEEKS: u64 = 1_200;

/// One player of a rated match.
#[derive(Clone, Copy)]
pub struct RatedPlayer {
    pub user: UserId,
    /// It tells the sides apart.
    pub is_among_winners: bool,
    /// Their own result, which is a loss if they resigned from a side that went on to win.
    pub outcome: Outcomes,
}

impl RatedPlayer {
    /// `None` for a bot, and in an aborted match.
    pub fn of_seat(seat: &SeatEnding) -> Option<Self> {
        let outcome = match seat.verdict? {
            Verdict::Win => Outcomes::WIN,
            Verdict::Lose => Outcomes::LOSS,
            Verdict::Draw => Outcomes::DRAW,
        };
        Some(Self { user: seat.user?, is_among_winners: seat.is_among_winners, outcome })
    }
}

pub fn after_idling(skill: Glicko2Rating, weeks: u64) -> Glicko2Rating {
    (0..weeks.min(MOST_IDLE_WEEKS)).fold(skill, |skill, _| decay_deviation(&skill))
}

/// Everyone's skill after the match, in the same order.
pub fn rate(table: &[(RatedPlayer, Glicko2Rating)]) -> Vec<Glicko2Rating> {
    let after = |seat: usize| match table {
        [_, _] => {
            let ((player, own), (_, other)) = (&table[seat], &table[1 - seat]);
            glicko2(own, other, &player.outcome, &Glicko2Config::new()).0
        }
        _ => in_a_team(table, seat),
    };
    (0..table.len()).map(after).collect()
}

fn in_a_team(table: &[(RatedPlayer, Glicko2Rating)], seat: usize) -> Glicko2Rating {
    let (player, own) = table[seat];
    let on_scale =
        |it: &Glicko2Rating| WengLinRating { rating: it.rating, uncertainty: it.deviation };
    let (mut allies, mut rivals) = (vec![on_scale(&own)], Vec::new());
    for (other, skill) in table.iter().filter(|(other, _)| other.user != player.user) {
        let is_ally = other.is_among_winners == player.is_among_winners;
        if is_ally { &mut allies } else { &mut rivals }.push(on_scale(skill));
    }
    // The model adds a team's ratings up, so a landlord counts twice, to face two peasants evenly.
    let size = allies.len().max(rivals.len());
    let [allies, rivals] =
        [allies, rivals].map(|team| team.into_iter().cycle().take(size).collect::<Vec<_>>());
    let config = WengLinConfig { beta: TEAM_LUCK, ..WengLinConfig::new() };
    let new = weng_lin_two_teams(&allies, &rivals, &player.outcome, &config).0[0];
    Glicko2Rating { rating: new.rating, deviation: new.uncertainty.max(LEAST_DEVIATION), ..own }
}

#[cfg(test)]
mod tests {
    use Outcomes::{DRAW, LOSS, WIN};

    use super::*;

    /// Each seat is a rating, whether its side won, and its own outcome.
    fn changes(deviation: f64, seats: &[(f64, bool, Outcomes)]) -> Vec<i64> {
        let player = |(user, &(rating, is_among_winners, outcome))| {
            let skill = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
            (RatedPlayer { user: UserId(user), is_among_winners, outcome }, skill)
        };
        let table: Vec<_> = (0..).zip(seats).map(player).collect();
        let moved = |(new, old): (Glicko2Rating, &(f64, _, _))| (new.rating - old.0).round() as i64;
        rate(&table).into_iter().zip(seats).map(moved).collect()
    }

    #[test]
    fn between_two_an_upset_moves_more_than_an_expected_win_and_a_draw_favours_the_weaker() {
        assert_eq!(changes(350.0, &[(1500.0, true, WIN), (1500.0, false, LOSS)]), [162, -162]);
        let weaker = |wins, outcome, other| {
            changes(80.0, &[(1400.0, wins, outcome), (1700.0, false, other)])
        };
        let (upset, drawn, expected) =
            (weaker(true, WIN, LOSS), weaker(false, DRAW, DRAW), weaker(false, LOSS, WIN));
        assert!(upset[0] > drawn[0] && drawn[0] > 0 && 0 > expected[0] && upset[0] > expected[1]);
    }

    #[test]
    fn an_equal_landlord_stands_to_win_as_much_as_to_lose_and_a_resigner_loses() {
        let (won, lost) = ((1500.0, true, WIN), (1500.0, false, LOSS));
        assert_eq!(changes(350.0, &[won, lost, lost]), [75, -75, -75]);
        assert_eq!(changes(350.0, &[won, lost, won]), [75, -75, 75]);
        assert_eq!(changes(350.0, &[won, lost, (1500.0, true, LOSS)]), [75, -75, -75]);
        assert_eq!(changes(LEAST_DEVIATION, &[won, lost, lost]), [4, -4, -4]);
    }

    #[test]
    fn a_rating_grows_less_sure_while_its_owner_is_away() {
        let sure = Glicko2Rating { deviation: 60.0, ..Glicko2Rating::new() };
        let deviations = [0, 52, u64::MAX].map(|weeks| after_idling(sure, weeks).deviation.round());
        assert_eq!(deviations, [60.0, 96.0, 350.0]);
    }
}
