//! What the end of a match means for each seat and user.

use game_core::{EndReason, Outcome, Seat, Table};
use skillratings::Outcomes;

use super::Match;
use crate::accounts::UserId;
use crate::cards::Trade;
use crate::ratings::{Entrant, RatedResult};
use crate::records::Record;
use crate::timestamp::Timestamp;

pub struct Ending {
    pub at: Timestamp,
    pub reason: EndReason,
    pub moves: u32,
    pub seats: Vec<SeatEnding>,
    /// What the match adds to each user's record.
    pub earned: Vec<(UserId, Record)>,
    pub trades: Vec<Trade>,
    pub rated: Option<RatedResult>,
}

pub struct SeatEnding {
    /// `win`, `lose` or `draw`, unless the match was aborted.
    pub outcome: Option<&'static str>,
    pub points: i64,
    pub resigned: bool,
}

impl Match {
    pub(super) fn ending(&self, at: Timestamp, outcome: &Outcome) -> Ending {
        let (counts, seats) = (outcome.reason != EndReason::Aborted, 0..self.seats.len());
        let seat_ending = |seat| SeatEnding {
            outcome: counts.then(|| match self.verdict(seat, outcome) {
                Outcomes::WIN => "win",
                Outcomes::DRAW => "draw",
                Outcomes::LOSS => "lose",
            }),
            points: outcome.scores[seat],
            resigned: self.has_resigned(seat),
        };
        let earned = seats.clone().filter(|_| counts).filter_map(|seat| self.earned(seat, outcome));
        Ending {
            at,
            reason: outcome.reason,
            moves: self.moves,
            seats: seats.map(seat_ending).collect(),
            earned: earned.collect(),
            trades: self.trades(),
            rated: (counts && self.header.terms.rated).then(|| self.rated_result(outcome)),
        }
    }

    fn verdict(&self, seat: Seat, outcome: &Outcome) -> Outcomes {
        match &outcome.winners {
            _ if self.has_resigned(seat) => Outcomes::LOSS,
            winners if winners.is_empty() => Outcomes::DRAW,
            winners if winners.contains(&seat) => Outcomes::WIN,
            _ => Outcomes::LOSS,
        }
    }

    /// Nothing for a bot, or for people who share a device.
    fn earned(&self, seat: Seat, outcome: &Outcome) -> Option<(UserId, Record)> {
        let (user, verdict) = (self.user_at(seat)?, self.verdict(seat, outcome));
        let seats = 0..self.seats.len();
        let bots = seats.clone().filter(|&it| self.seats[it].occupant.bot().is_some());
        let record = Record {
            game: self.header.terms.setup.game().name().to_owned(),
            win: (verdict == Outcomes::WIN).into(),
            lose: (verdict == Outcomes::LOSS).into(),
            draw: (verdict == Outcomes::DRAW).into(),
            player_score: outcome.scores[seat],
            computer_score: bots.map(|bot| outcome.scores[bot]).sum(),
            rating: None,
        };
        let shares_device = seats.filter(|&it| self.user_at(it) == Some(user)).count() > 1;
        (!shares_device).then_some((user, record))
    }

    fn rated_result(&self, outcome: &Outcome) -> RatedResult {
        let entrant = |seat| {
            Some(Entrant {
                user: self.user_at(seat)?,
                is_among_winners: outcome.winners.contains(&seat),
                outcome: self.verdict(seat, outcome),
            })
        };
        let entrants = (0..self.seats.len()).filter_map(entrant).collect();
        RatedResult { game: self.header.terms.setup.game(), entrants }
    }

    /// A bot has no collection: what it loses is new, and what it wins is gone.
    fn trades(&self) -> Vec<Trade> {
        let transfers = self.table().map(Table::transfers).unwrap_or_default();
        let trade_of = |seat: Seat| {
            let won = transfers.iter().filter(|it| it.to == seat).map(|it| it.card.clone());
            let lost = transfers.iter().filter(|it| it.from == seat).map(|it| it.card.clone());
            Some(Trade { user: self.user_at(seat)?, won: won.collect(), lost: lost.collect() })
        };
        (0..self.seats.len()).filter(|_| !transfers.is_empty()).filter_map(trade_of).collect()
    }
}
