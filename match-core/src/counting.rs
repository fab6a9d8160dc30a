//! When a match counts. Nobody should win or lose a game between people that they never saw.

use game_core::{EndReason, Seat, Table};
use serde::Serialize;
use utoipa::ToSchema;

use crate::entry::Actor;
use crate::state::{Match, SeatState};

/// Why a match was aborted.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub(crate) struct CalledOff {
    cause: Cause,
    /// The seat that missed its turn, resigned, left or declined.
    #[schema(required, value_type = Option<u32>)]
    seat: Option<Seat>,
}

/// `resigned_early` is with cards at stake and before everyone had taken a turn. `left` is a host
/// who left, or a lone player who aborted. `declined` is a friend who was challenged.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CallOffCause)]
enum Cause {
    MissedFirstTurn,
    ResignedEarly,
    Left,
    Abandoned,
    Administrator,
    Declined,
}

impl Match {
    /// Whether a result would go on the records of those who took part. Between people it does once
    /// each has taken a turn or resigned, or once the game says that its opening is over.
    pub fn counts(&self) -> bool {
        self.always_counts() || self.is_past_opening() || self.have_all_taken_part()
    }

    /// Whether a result goes on the record of the person in `seat`.
    pub(crate) fn counts_for(&self, seat: Seat) -> bool {
        let state = &self.seats[seat];
        self.always_counts() || state.sent_resignation || (state.has_acted && self.counts())
    }

    /// Whether there is a result, and it has changed nothing for the person in `seat`.
    pub(crate) fn is_uncounted(&self, seat: Seat) -> bool {
        let has_result = self.outcome.as_ref().is_some_and(|it| it.reason != EndReason::Aborted);
        has_result && self.user_at(seat).is_some() && !self.counts_for(seat)
    }

    /// Whether the match is called off if the turn of `seat` runs out.
    pub(crate) fn is_first_turn(&self, seat: Seat) -> bool {
        let is_opening = !self.is_past_opening() && !self.is_decided();
        self.is_between_people() && is_opening && !self.seats[seat].has_acted
    }

    /// Whether a resignation calls the match off. Otherwise a second account that resigns at once
    /// would be a source of cards.
    pub(crate) fn is_too_early_to_trade(&self) -> bool {
        self.header.terms.setup.has_stakes() && !self.always_counts() && !self.have_all_moved()
    }

    /// Whether each person has taken a turn. Ratings and cards need that.
    pub(crate) fn have_all_moved(&self) -> bool {
        self.seats.iter().all(|state| state.has_acted || state.occupant.bot().is_some())
    }

    /// Whether the match was called off because `seat` let its first turn run out.
    pub fn has_missed_first_turn(&self, seat: Seat) -> bool {
        self.called_off
            .is_some_and(|it| matches!(it.cause, Cause::MissedFirstTurn) && it.seat == Some(seat))
    }

    pub(crate) fn why_called_off(&self, by: Actor, seat: Option<Seat>) -> CalledOff {
        let cause = match (by, seat) {
            (Actor::Clock, Some(_)) => Cause::MissedFirstTurn,
            (Actor::Clock, None) => Cause::Abandoned,
            (_, None) => Cause::Administrator,
            _ if self.table.is_some() && self.is_between_people() => Cause::ResignedEarly,
            (_, Some(seat)) if self.challenged_at(seat).is_some() => Cause::Declined,
            _ => Cause::Left,
        };
        CalledOff { cause, seat }
    }

    pub fn is_between_people(&self) -> bool {
        self.players().count() > 1
    }

    /// Someone who plays alone began the match themselves.
    fn always_counts(&self) -> bool {
        self.header.match_rules < 2 || !self.is_between_people()
    }

    fn is_past_opening(&self) -> bool {
        self.table().is_some_and(Table::is_past_opening)
    }

    fn have_all_taken_part(&self) -> bool {
        let took_part = |state: &SeatState| state.has_acted || state.sent_resignation;
        self.seats.iter().all(|state| took_part(state) || state.occupant.bot().is_some())
    }
}
