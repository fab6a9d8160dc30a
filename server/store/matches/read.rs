//! Reading matches back.

use super::challenges::{self, ChallengedRow};
use super::log::Run;
use super::log::packed::{self, LogPart};
use game_core::{GameId, Level, Seat, Seed, Setup};
use match_core::{Header, Log, Occupant, Origin, Player, Terms, TimeControl, Verdict};
use serde_json::Value;

use crate::base::ids::{ClubId, MatchId, UserId};
use crate::base::problem::Problem;
use crate::base::text;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Sql, sql};
use crate::store::users;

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

#[derive(sqlx::FromRow)]
pub struct SeatRow {
    pub match_id: MatchId,
    pub user_id: Option<UserId>,
    public_id: Option<String>,
    nickname: Option<String>,
    avatar: Option<String>,
    deleted_at: Option<Timestamp>,
    bot: Option<String>,
    brought: Option<String>,
    pub staked: bool,
    carried_points: i64,
    outcome: Option<String>,
    pub points: Option<i64>,
    pub resigned: bool,
    pub uncounted: bool,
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

/// The seats of these matches, each match's in seat order.
pub async fn seats_of(db: &Db, matches: &[MatchId]) -> sqlx::Result<Vec<SeatRow>> {
    if matches.is_empty() {
        return Ok(Vec::new());
    }
    sql("SELECT s.*, u.public_id, u.nickname, u.avatar, u.deleted_at FROM match_seats s")
        .push("LEFT JOIN users u ON u.id = s.user_id WHERE s.match_id IN")
        .list(matches.iter().copied())
        .push("ORDER BY s.match_id, s.seat")
        .all(db)
        .await
}

/// Who sits in each seat of a match. A seat that this release cannot read is left out.
pub async fn occupants(db: &Db, id: MatchId) -> sqlx::Result<Vec<Occupant>> {
    Ok(seats_of(db, &[id]).await?.iter().flat_map(SeatRow::occupant).collect())
}

/// The first of the user's seats, or the one that they name if it is theirs.
pub async fn own_seat(
    db: &Db,
    id: MatchId,
    user: UserId,
    wanted: Option<Seat>,
) -> sqlx::Result<Option<Seat>> {
    let seats = sql("SELECT seat FROM match_seats WHERE match_id = ? AND user_id = ?");
    let seats = seats.bind(id).bind(user).push_some("AND seat = ?", wanted).push("ORDER BY seat");
    Ok(seats.column::<i64>(db).await?.first().map(|&seat| seat as Seat))
}

/// What each seat of a match has brought.
pub async fn brought_to(db: &Db, id: MatchId) -> Result<Vec<Value>, Problem> {
    let seats = seats_of(db, &[id]).await?;
    seats.iter().map(SeatRow::brought).collect::<Result<_, _>>().map_err(Problem::internal)
}

/// What decides whether someone may join a match, or ask for its rematch.
#[derive(sqlx::FromRow)]
pub struct Outline {
    pub id: MatchId,
    pub game: String,
    /// As [`Terms::is_open_to_strangers`].
    pub is_open_to_strangers: bool,
}

pub(super) fn select_outline() -> Sql {
    sql("SELECT id, game,")
        .push("(public OR (created_by IS NULL AND club_id IS NULL)) AS is_open_to_strangers")
}

pub async fn outline(db: &Db, public_id: &str) -> Result<Outline, Problem> {
    let select = select_outline().push("FROM matches WHERE public_id = ?");
    select.bind(public_id).optional(db).await?.ok_or_else(Problem::no_such_match)
}

pub async fn row_of(db: &Db, public_id: &str) -> Result<MatchId, Problem> {
    let found =
        sql("SELECT id FROM matches WHERE public_id = ?").bind(public_id).optional(db).await?;
    found.map(|(id,)| id).ok_or_else(Problem::no_such_match)
}

/// The public id of the match with this invitation code, typed in any case and with any spacing.
pub async fn id_for_code(db: &Db, code: &str) -> Result<String, Problem> {
    let code = text::fold_code(code);
    let found = sql("SELECT public_id FROM matches WHERE code = ?").bind(code).optional(db).await?;
    found.map(|(id,)| id).ok_or_else(Problem::no_such_match)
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
        time_control: time_control(row.turn_seconds, row.clock.as_deref())?,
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

/// From the two columns of a match's row.
pub fn time_control(turn_seconds: i64, clock: Option<&str>) -> Result<TimeControl, Cause> {
    Ok(match clock {
        Some(clock) => serde_json::from_str(clock)?,
        None => TimeControl::PerTurn(turn_seconds.try_into()?),
    })
}

impl SeatRow {
    pub fn brought(&self) -> serde_json::Result<Value> {
        self.brought.as_deref().map_or(Ok(Value::Null), str::parse)
    }

    /// Whether it is among the result's winners. Whoever resigned has a loss on record, but their
    /// side may still have won, which their points show.
    pub fn is_winner(&self) -> bool {
        self.outcome.as_deref() == Some(Verdict::Win.into())
            || (self.resigned && self.points > Some(0))
    }

    pub fn occupant(&self) -> Result<Occupant, String> {
        if let Some(name) = &self.bot {
            let level = Level::from_name(name).ok_or_else(|| format!("no bot is called {name}"))?;
            return Ok(Occupant::Bot(level));
        }
        Ok(match (self.user_id, self.public_id.clone(), self.nickname.clone()) {
            (Some(id), Some(hidden_id), _) if self.deleted_at.is_some() => {
                Occupant::User(Player::deleted(id, &hidden_id, self.match_id.0))
            }
            (Some(id), Some(public_id), Some(nickname)) => {
                let avatar = users::read_avatar(self.avatar.as_deref());
                Occupant::User(Player { id, public_id, nickname, avatar })
            }
            _ => Occupant::Open,
        })
    }
}
