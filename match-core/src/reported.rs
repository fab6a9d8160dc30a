//! Entries that come from outside: from a downloaded replay, or from a device that played offline.

use game_core::Seat;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::change::Change;
use crate::entry::{Actor, Entry, Event, OfferKind, WishEnd};
use crate::error::MatchError;
use crate::schemas;
use crate::state::Match;
use crate::time::Timestamp;

/// An entry in a replay's form.
#[derive(Deserialize, ToSchema)]
pub struct ReportedEntry {
    #[schema(value_type = Actor)]
    by: String,
    #[schema(value_type = Option<u32>)]
    seat: Option<Seat>,
    #[schema(value_type = schemas::EntryKind)]
    pub kind: String,
    action: Option<String>,
    #[schema(value_type = Option<OfferKind>)]
    offer: Option<String>,
    #[schema(value_type = Option<WishEnd>)]
    cause: Option<String>,
    credit_ms: Option<u64>,
}

impl Match {
    /// Takes the entry if the rules allow it, and otherwise says what is wrong with it.
    pub fn take_reported(&mut self, given: ReportedEntry, at: Timestamp) -> Result<(), String> {
        let ReportedEntry { by, seat, kind, action, offer, cause, credit_ms } = given;
        let by = by.parse().map_err(|_| format!("nobody is called {by:?}"))?;
        let action = action.map(|action| self.header.terms.setup.exact(&action)).transpose();
        let action = action.map_err(|refusal| MatchError::from(refusal).to_string())?;
        // A replay leaves out the next match's id, which no rule looks at.
        let detail = action.or(offer).or(cause).or((kind == "next_match").then(String::new));
        let (detail, credit_ms) = match kind.as_str() {
            "outage" => (credit_ms.map(|length| length.to_string()), 0),
            _ => (detail, credit_ms.unwrap_or(0).try_into().map_err(|_| "its credit is too long")?),
        };
        let seat = seat.filter(|&seat| seat < self.seats.len());
        let event = Event::from_parts(&kind, seat, detail)
            .ok_or("its kind, seat and action make no sense")?;
        let entry = Entry { number: self.version + 1, at, by, event, key: None, credit_ms };
        self.append_entry(entry).map_err(|error| match error {
            // Its own words are for the player who acted.
            MatchError::NotYourTurn => "it is not that seat's turn".to_owned(),
            other => other.to_string(),
        })
    }

    /// All that the reported entries leave to be stored.
    pub fn into_change(self) -> Change {
        self.unsaved
    }
}
