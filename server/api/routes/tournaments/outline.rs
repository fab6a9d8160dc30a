//! A tournament without its players, as lists show it.

use match_core::{TimeControl, schemas};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::base::problem::{Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::store::tournaments::entrants::EntrantStatus;
use crate::store::tournaments::rows::{TournamentFormat, TournamentRow, TournamentStatus};

#[derive(Serialize, ToSchema)]
pub struct TournamentOutline {
    id: String,
    name: String,
    /// The id of its club, or null if it is open to whoever has its own id.
    #[schema(required)]
    club: Option<String>,
    #[schema(required)]
    club_name: Option<String>,
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    /// 0 for no clock, and where there is a `clock`.
    turn_seconds: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    clock: Option<TimeControl>,
    format: TournamentFormat,
    /// Those that a Swiss was made with.
    #[schema(required)]
    rounds: Option<u32>,
    /// Those of an arena.
    #[schema(required)]
    minutes: Option<u32>,
    break_seconds: u32,
    status: TournamentStatus,
    paused: bool,
    /// How many rounds have begun. In an arena, each time that anyone is paired counts as one.
    round: u32,
    /// In a running arena: the time to its end. It stands still during a pause.
    #[schema(required)]
    remaining_ms: Option<u64>,
    /// During a Swiss's break: the time to the next round. It too stands still.
    #[schema(required)]
    next_round_ms: Option<u64>,
    /// Whether someone new may still enter.
    entry_open: bool,
    /// Null unless the caller has entered.
    #[schema(required)]
    my_status: Option<EntrantStatus>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    ended_at: Option<Timestamp>,
}

impl TournamentOutline {
    pub fn of(row: &TournamentRow, my_status: Option<EntrantStatus>) -> Result<Self> {
        let (now, time_control) = (time::now(), row.time_control()?);
        let is_swiss = row.format == TournamentFormat::Swiss;
        let time_to = |at: Option<Timestamp>| {
            let at = at.filter(|_| row.status == TournamentStatus::Running)?;
            Some(at.since(row.paused_at.unwrap_or(now)).as_millis() as u64)
        };
        Ok(Self {
            id: row.public_id.clone(),
            name: row.name.clone(),
            club: row.club_public_id.clone(),
            club_name: row.club_name.clone(),
            game: row.game.clone(),
            options: row.options.parse().map_err(Problem::internal)?,
            turn_seconds: time_control.turn_seconds(),
            clock: time_control.clock(),
            format: row.format,
            rounds: is_swiss.then_some(row.length),
            minutes: (!is_swiss).then_some(row.length),
            break_seconds: row.break_seconds,
            status: row.status,
            paused: row.paused_at.is_some(),
            round: row.round,
            remaining_ms: time_to(row.ends_at.filter(|_| !is_swiss)),
            next_round_ms: time_to(row.next_round_at),
            entry_open: row.takes_entries(now),
            my_status,
            created_at: row.created_at,
            started_at: row.started_at,
            ended_at: row.ended_at,
        })
    }
}
