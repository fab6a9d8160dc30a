//! A finished match, step by step.

use game_core::{GameId, Json, Seat, Viewer};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::entry::{Actor, Entry, Event, OfferKind, WishEnd};
use crate::error::{MatchError, Result};
use crate::log::Log;
use crate::schemas;
use crate::seats::UserId;
use crate::snapshot::{LastAction, MatchResult, SeatSummary};
use crate::state::Match;
use crate::time::{Timestamp, milliseconds};
use crate::time_control::TimeControl;

#[derive(Serialize, ToSchema)]
pub struct Replay {
    id: String,
    #[schema(value_type = schemas::GameId)]
    game: GameId,
    rules_version: u32,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    /// 32 bytes in hexadecimal.
    seed: String,
    /// As the match showed it from the start.
    seed_hash: String,
    /// Present under a bank, or in a game by the day.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    clock: Option<TimeControl>,
    seats: Vec<ReplaySeat>,
    entries: Vec<ReplayEntry>,
    /// A view for each `seq`. There are none if the match never began.
    #[schema(value_type = Vec<schemas::View>)]
    frames: Vec<Json>,
    /// One for each frame.
    moments: Vec<Moment>,
    result: MatchResult,
}

/// What the match showed beside a frame.
#[derive(Serialize, ToSchema)]
struct Moment {
    #[schema(required, value_type = Option<u32>)]
    turn: Option<Seat>,
    #[schema(required, value_type = Option<LastAction>)]
    last: Value,
    /// Under a bank: what each seat had.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bank_ms: Option<Vec<u64>>,
}

#[derive(Serialize, ToSchema)]
struct ReplaySeat {
    #[serde(flatten)]
    who: SeatSummary,
    /// What the seat brought, in games that have decks.
    brought: Value,
}

#[derive(Serialize, ToSchema)]
struct ReplayEntry {
    number: u32,
    /// The match's `seq` after this entry.
    seq: u32,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    by: Actor,
    #[schema(required, value_type = Option<u32>)]
    seat: Option<Seat>,
    #[schema(value_type = schemas::EntryKind)]
    kind: &'static str,
    /// The action that was played or forced.
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<String>,
    /// The kind of offer that was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<OfferKind>,
    /// For `wish_ended`: why the wish for a rematch ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<WishEnd>,
    /// The time that the seat to act was not charged for: the length of an `outage`, or under a
    /// bank the time that the server took to store what came before.
    #[serde(skip_serializing_if = "Option::is_none")]
    credit_ms: Option<u64>,
}

impl Replay {
    /// The frames are what `user` saw at the time, unless `reveal` shows every secret.
    pub fn of(log: Log, user: Option<UserId>, reveal: bool) -> Result<Self> {
        let seats = log.seats.iter().zip(&log.header.brought);
        let seats =
            seats.map(|(who, brought)| ReplaySeat { who: who.into(), brought: brought.clone() });
        let seats = seats.collect();
        let (mut entries, mut frames, mut moments) = (Vec::new(), Vec::new(), Vec::new());
        let state = Match::from_log_visiting(log, |state, entry| {
            if let Some(table) = state.table().filter(|_| entry.event.changes_position()) {
                frames.push(table.view(if reveal { Viewer::Revealed } else { state.viewer(user) }));
                moments.push(Moment {
                    turn: state.turn(),
                    last: json!(state.last_action()),
                    bank_ms: state.banks_ms(entry.at),
                });
            }
            entries.push(describe(entry, state.seq()));
            Ok(())
        })?;
        let not_finished = MatchError::NotFinished("there is a replay once the match is over");
        let result = state.result().ok_or(not_finished)?;
        let (header, setup) = (state.header(), &state.header().terms.setup);
        Ok(Self {
            id: header.public_id.clone(),
            seed_hash: state.seed_hash().to_owned(),
            game: setup.game(),
            rules_version: setup.rules_version(),
            options: setup.options().clone(),
            seed: hex::encode(header.seed.expose()),
            clock: header.terms.time_control.clock(),
            seats,
            entries,
            frames,
            moments,
            result,
        })
    }
}

fn describe(entry: Entry, seq: u32) -> ReplayEntry {
    let credit_ms = entry.credit().map(milliseconds);
    let (seat, kind) = (entry.event.seat(), entry.event.kind());
    let cause = if let Event::WishEnded(_, cause) = entry.event { Some(cause) } else { None };
    let (action, offer) = match entry.event {
        Event::Action(_, action) => (Some(action), None),
        Event::Timeout(_, forced) => (forced, None),
        Event::Offer(_, kind) => (None, Some(kind)),
        _ => (None, None),
    };
    let (number, at, by) = (entry.number, entry.at, entry.by);
    ReplayEntry { number, seq, at, by, seat, kind, action, offer, cause, credit_ms }
}
