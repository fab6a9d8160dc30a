//! The facts of a match's end. Records, ratings and trades are worked out from them elsewhere.

use game_core::cards::Transfer;
use game_core::{EndReason, GameId, Outcome, Seat, Table};
use strum::{EnumString, IntoStaticStr};

use crate::autoplay::Autoplay;
use crate::ladder::LadderStatus;
use crate::seats::UserId;
use crate::state::Match;
use crate::time::Timestamp;

#[derive(Debug, PartialEq)]
pub struct Ending {
    pub at: Timestamp,
    pub game: GameId,
    pub reason: EndReason,
    /// Actions and timeouts, whether they stood or not.
    pub moves: u32,
    /// Whether it changes ratings, which it does only if each person has taken a turn.
    pub is_rated: bool,
    pub seats: Vec<SeatEnding>,
    pub ladder: Option<LadderStatus>,
    /// The cards that change hands.
    pub transfers: Vec<Transfer>,
    /// Whether the players staked cards that were drawn at random, and so are due a new draw.
    pub used_random_stakes: bool,
}

impl Ending {
    pub fn changes_collections(&self) -> bool {
        !self.transfers.is_empty() || self.used_random_stakes
    }
}

#[derive(Debug, PartialEq)]
pub struct SeatEnding {
    /// `None` for a bot, or a seat that nobody took.
    pub user: Option<UserId>,
    /// `None` if the match was aborted.
    pub verdict: Option<Verdict>,
    /// Whether the verdict changes this person's record, and their rating if the match is rated.
    pub counts: bool,
    /// Someone who resigned has lost, even if their side is among the winners.
    pub is_among_winners: bool,
    pub points: i64,
    pub resigned: bool,
    /// In a match from the queue, if it shows either.
    pub attendance: Option<Attendance>,
}

/// Whether someone saw a match from the queue through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Stayed,
    Left,
}

/// One seat's own result. The names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Win,
    Lose,
    Draw,
}

impl Match {
    pub(crate) fn ending(&self, at: Timestamp, outcome: &Outcome) -> Ending {
        let has_result = outcome.reason != EndReason::Aborted;
        let (counts, setup) = (has_result && self.counts(), &self.header.terms.setup);
        let is_random = setup.deck_rule().is_some_and(|rule| rule.random);
        let seat_ending = |seat| SeatEnding {
            user: self.user_at(seat),
            verdict: has_result.then(|| self.verdict(seat, outcome)),
            counts: has_result && self.counts_for(seat),
            is_among_winners: outcome.winners.contains(&seat),
            points: outcome.scores[seat],
            resigned: self.has_resigned(seat),
            attendance: self
                .attendance(seat, outcome)
                .filter(|_| self.header.terms.penalises_leaving()),
        };
        Ending {
            at,
            game: setup.game(),
            reason: outcome.reason,
            moves: self.moves,
            is_rated: counts && self.header.terms.rated && self.have_all_moved(),
            seats: (0..self.seats.len()).map(seat_ending).collect(),
            ladder: self.ladder_status(),
            transfers: self.table().filter(|_| counts).map(Table::transfers).unwrap_or_default(),
            used_random_stakes: counts && is_random && setup.has_stakes(),
        }
    }

    fn attendance(&self, seat: Seat, outcome: &Outcome) -> Option<Attendance> {
        let state = &self.seats[seat];
        let lost_on_time = outcome.reason == EndReason::Timeout && !outcome.winners.contains(&seat);
        let never_came_back = state.autoplay == Some(Autoplay::TimedOut);
        let resigned_unplayed = state.sent_resignation && !state.has_acted;
        if self.has_resigned(seat) {
            // They left others to play on, which their resignation reported at once.
            None
        } else if outcome.reason == EndReason::Aborted {
            self.has_missed_first_turn(seat).then_some(Attendance::Left)
        } else if lost_on_time || never_came_back || resigned_unplayed {
            Some(Attendance::Left)
        } else {
            self.counts_for(seat).then_some(Attendance::Stayed)
        }
    }

    fn verdict(&self, seat: Seat, outcome: &Outcome) -> Verdict {
        match &outcome.winners {
            _ if self.has_resigned(seat) => Verdict::Lose,
            winners if winners.is_empty() => Verdict::Draw,
            winners if winners.contains(&seat) => Verdict::Win,
            _ => Verdict::Lose,
        }
    }
}
