//! Reading a match's whole log back.

use game_core::{GameId, Seed, Setup};
use match_core::{Header, Log, Origin, Terms};

use super::challenges::{self, ChallengedRow};
use super::log::Run;
use super::log::packed::{self, LogPart};
use super::seat_rows::{SeatRow, seats_of};
use crate::base::ids::{ClubId, MatchId, UserId};
use crate::base::problem::Problem;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, sql};
use crate::store::time_controls;

/// A match's log, and what is kept beside it.
pub struct StoredMatch {
    pub id: MatchId,
    pub log: Log,
    pub wake_at: Option<Timestamp>,
    pub clock_reset_at: Option<Timestamp>,
    /// If the alarm is `AT_ONCE`: when the node that had the match last served.
    pub unserved_since: Option<Timestamp>,
    /// The turn of whose end its player was last warned.
    pub reminded_seq: Option<u32>,
    /// By seat, or empty.
    pub last_seen: Vec<Timestamp>,
}

pub enum LoadError {
    NotFound,
    Database(sqlx::Error),
    /// The rows make no sense to this release.
    Damaged(MatchId, String),
}

impl From<sqlx::Error> for LoadError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::NotFound => Problem::no_such_match(),
            LoadError::Database(error) => error.into(),
            LoadError::Damaged(MatchId(id), cause) => {
                Self::internal(format!("the match in row {id} cannot be rebuilt: {cause}"))
            }
        }
    }
}

#[derive(sqlx::FromRow)]
struct MatchRow {
    id: MatchId,
    public_id: String,
    code: String,
    game: String,
    rules_version: i64,
    options: String,
    seed: Vec<u8>,
    turn_seconds: i64,
    clock: Option<String>,
    public: bool,
    rated: bool,
    origin: String,
    created_by: Option<UserId>,
    created_at: Timestamp,
    wake_at: Option<Timestamp>,
    clock_reset_at: Option<Timestamp>,
    unserved_since: Option<Timestamp>,
    reminded_seq: Option<i64>,
    match_rules: i64,
    last_seen: Option<String>,
    club_id: Option<ClubId>,
    tournament: Option<String>,
}

type Cause = Box<dyn std::error::Error>;

/// For a finished match. The log of any other may lack its latest entries.
pub async fn load(db: &Db, public_id: &str) -> Result<StoredMatch, LoadError> {
    load_with_tail(db, public_id, |_| None).await
}

/// `tail_of` gives the match's entries that are still in the journal.
pub(super) async fn load_with_tail(
    db: &Db,
    public_id: &str,
    tail_of: impl FnOnce(MatchId) -> Option<Run>,
) -> Result<StoredMatch, LoadError> {
    let row = sql("SELECT * FROM matches WHERE public_id = ?").bind(public_id).optional(db).await?;
    let row: MatchRow = row.ok_or(LoadError::NotFound)?;
    let id = row.id;
    // The tail before the log, or a fold between the two would hide it. Entries before seats: if the
    // log shows the end, then the seats are final too.
    let tail = tail_of(id);
    let entries = packed::read(db, id).await?;
    let seats = seats_of(db, &[id]).await?;
    let is_challenge = row.origin == <&str>::from(Origin::Challenge);
    let challenged = challenges::of_matches(db, is_challenge.then_some(id).as_slice()).await?;
    decode(row, &seats, &challenged, entries, tail)
        .map_err(|cause| LoadError::Damaged(id, cause.to_string()))
}

fn decode(
    row: MatchRow,
    seats: &[SeatRow],
    challenged: &[ChallengedRow],
    entries: LogPart,
    tail: Option<Run>,
) -> Result<StoredMatch, Cause> {
    let game = GameId::from_name(&row.game).ok_or("its game is unknown")?;
    let options = serde_json::from_str(&row.options)?;
    let terms = Terms {
        setup: Setup::with_rules_version(game, row.rules_version.try_into()?, &options)?,
        time_control: time_controls::decode(row.turn_seconds, row.clock.as_deref())?,
        public: row.public,
        rated: row.rated,
        queued: row.origin == <&str>::from(Origin::Queue),
        offline: row.origin == <&str>::from(Origin::Offline),
        host: row.created_by,
        club: row.club_id,
        tournament: row.tournament,
    };
    if seats.len() != game.info().seats {
        return Err("it has the wrong number of seats".into());
    }
    let last_seen: Vec<i64> = serde_json::from_str(row.last_seen.as_deref().unwrap_or("[]"))?;
    Ok(StoredMatch {
        id: row.id,
        log: Log {
            header: Header {
                public_id: row.public_id,
                code: row.code,
                seed: Seed::from_bytes(row.seed.as_slice().try_into()?),
                terms,
                match_rules: row.match_rules.try_into()?,
                brought: seats.iter().map(SeatRow::brought).collect::<Result<_, _>>()?,
                carried_points: seats.iter().map(|seat| seat.carried_points).collect(),
                challenged: challenged.iter().map(|it| (it.seat(), it.friend())).collect(),
                created_at: row.created_at,
            },
            seats: seats.iter().map(SeatRow::occupant).collect::<Result<_, _>>()?,
            entries: entries.decode(tail)?,
        },
        wake_at: row.wake_at,
        clock_reset_at: row.clock_reset_at,
        unserved_since: row.unserved_since,
        reminded_seq: row.reminded_seq.map(u32::try_from).transpose()?,
        last_seen: last_seen.into_iter().map(Timestamp).collect(),
    })
}
