//! The `tournaments` table.

use std::time::Duration;

use game_core::Setup;
use match_core::{Terms, TimeControl};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::ToSchema;

use crate::base::ids::{ClubId, TournamentId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::share::Share;
use crate::base::time::{self, DAY, Timestamp};
use crate::base::{games, random};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql, stored_by_name};
use crate::store::time_controls;

const MOST_UNFINISHED_OF_AN_ORGANISER: i64 = 20;
/// One that waits or is paused for this long has been forgotten.
const LONGEST_IDLE: Duration = DAY.saturating_mul(90);

// The names are a stored format.
/// A `swiss` has a set number of rounds, and an `arena` a set number of minutes.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentFormat {
    Swiss,
    Arena,
}

stored_by_name!(TournamentFormat);

// The names are a stored format.
/// A paused tournament is still `running`.
#[derive(Clone, Copy, PartialEq, EnumString, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentStatus {
    Waiting,
    Running,
    Finished,
}

stored_by_name!(TournamentStatus);

/// The migration explains the columns.
#[derive(Clone, sqlx::FromRow)]
pub struct TournamentRow {
    pub id: TournamentId,
    pub public_id: String,
    pub name: String,
    pub organiser_id: UserId,
    pub club_id: Option<ClubId>,
    pub club_public_id: Option<String>,
    pub club_name: Option<String>,
    pub game: String,
    pub options: String,
    turn_seconds: i64,
    clock: Option<String>,
    #[sqlx(try_from = "String")]
    pub format: TournamentFormat,
    #[sqlx(try_from = "i64")]
    pub length: u32,
    #[sqlx(try_from = "i64")]
    pub break_seconds: u32,
    #[sqlx(try_from = "String")]
    pub status: TournamentStatus,
    #[sqlx(try_from = "i64")]
    pub round: u32,
    pub next_round_at: Option<Timestamp>,
    pub ends_at: Option<Timestamp>,
    pub paused_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
}

impl TournamentRow {
    pub fn time_control(&self) -> Result<TimeControl> {
        time_controls::decode(self.turn_seconds, self.clock.as_deref()).map_err(Problem::internal)
    }

    /// Those of each of its games.
    pub fn terms(&self) -> Result<Terms> {
        let options = self.options.parse().map_err(Problem::internal)?;
        let setup = Setup::new(games::named(&self.game)?, &options).map_err(Problem::internal)?;
        let (club, tournament) = (self.club_id, Some(self.public_id.clone()));
        Ok(Terms { club, tournament, ..Terms::new(setup, self.time_control()?) })
    }

    pub fn break_length(&self) -> Duration {
        Duration::from_secs(self.break_seconds.into())
    }

    /// When it ends by the clock. A pause puts that off.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.ends_at.filter(|_| self.paused_at.is_none())
    }

    /// It is over from its deadline on, though its last results may not have been read yet.
    pub fn is_over(&self, now: Timestamp) -> bool {
        self.status == TournamentStatus::Finished || self.deadline().is_some_and(|at| at <= now)
    }

    pub fn check_not_over(&self, now: Timestamp) -> Result<()> {
        let over = || Code::Stale.because("this tournament is over").with_reason("tournament_over");
        if self.is_over(now) { Err(over()) } else { Ok(()) }
    }

    /// For someone new. A Swiss takes them until half of its rounds have begun.
    pub fn takes_entries(&self, now: Timestamp) -> bool {
        !self.is_over(now)
            && (self.format == TournamentFormat::Arena || self.round * 2 < self.length)
    }
}

pub struct NewTournament {
    pub name: String,
    pub organiser: UserId,
    pub club: Option<ClubId>,
    pub request_key: Option<[u8; 32]>,
    pub setup: Setup,
    pub time_control: TimeControl,
    pub format: TournamentFormat,
    pub length: u32,
    pub break_seconds: u32,
}

pub(super) fn select() -> Sql {
    sql("SELECT t.*, k.public_id AS club_public_id, k.name AS club_name FROM tournaments t")
        .push("LEFT JOIN clubs k ON k.id = t.club_id")
}

/// The answer for an id that names none, and for one of a club that the caller is not in.
pub fn no_such_tournament() -> Problem {
    Code::NotFound.because("there is no such tournament")
}

pub async fn by_public_id(db: &Db, public_id: &str) -> Result<TournamentRow> {
    let select = select().push("WHERE t.public_id = ?").bind(public_id);
    select.optional(db).await?.ok_or_else(no_such_tournament)
}

pub async fn by_id<'a>(on: impl Into<DbOrTx<'a>>, id: TournamentId) -> Result<TournamentRow> {
    select().push("WHERE t.id = ?").bind(id).optional(on).await?.ok_or_else(no_such_tournament)
}

/// A transaction in which the tournament is locked, and the tournament as it is then.
pub async fn begin(db: &Db, id: TournamentId) -> Result<(Tx, TournamentRow)> {
    let mut tx = db.begin().await?;
    // Apart from the join, which would lock the club too.
    let lock = sql("SELECT id FROM tournaments WHERE id = ?").bind(id).for_update();
    lock.column::<TournamentId>(&mut tx).await?;
    let row = by_id(&mut tx, id).await?;
    Ok((tx, row))
}

/// The one that an earlier request with this key made.
pub async fn made_earlier(
    tx: &mut Tx,
    key: Option<[u8; 32]>,
) -> sqlx::Result<Option<TournamentId>> {
    Ok(sql("SELECT id FROM tournaments WHERE request_key = ?").bind(key).column(tx).await?.pop())
}

async fn check_room(tx: &mut Tx, organiser: UserId) -> Result<()> {
    let own =
        sql("SELECT COUNT(*) FROM tournaments WHERE organiser_id = ? AND status <> 'finished'");
    if own.bind(organiser).number(tx).await? < MOST_UNFINISHED_OF_AN_ORGANISER {
        return Ok(());
    }
    let detail =
        format!("{MOST_UNFINISHED_OF_AN_ORGANISER} of yours are unfinished; end one first");
    Err(Problem::too_many("too_many_tournaments", detail))
}

/// The organiser is locked in `tx`.
pub async fn insert(tx: &mut Tx, new: &NewTournament) -> Result<TournamentId> {
    check_room(tx, new.organiser).await?;
    let inserted = sql("INSERT INTO tournaments (public_id, name, organiser_id, club_id,")
        .push("request_key, game, options, turn_seconds, clock, format, length, break_seconds,")
        .push("status, created_at)")
        .values([[
            random::id().into(),
            new.name.as_str().into(),
            new.organiser.into(),
            new.club.into(),
            new.request_key.into(),
            new.setup.game().name().into(),
            new.setup.options().to_string().into(),
            new.time_control.turn_seconds().into(),
            time_controls::clock_column(new.time_control).into(),
            <&str>::from(new.format).into(),
            new.length.into(),
            new.break_seconds.into(),
            "waiting".into(),
            time::now().into(),
        ]]);
    Ok(TournamentId(inserted.execute(tx).await?.id))
}

pub async fn start(tx: &mut Tx, row: &TournamentRow, now: Timestamp) -> sqlx::Result<()> {
    let is_arena = row.format == TournamentFormat::Arena;
    let ends_at = is_arena.then(|| now + Duration::from_secs(60) * row.length);
    let update = sql("UPDATE tournaments SET status = 'running', started_at = ?, ends_at = ?");
    update_one(tx, row.id, update.bind(now).bind(ends_at)).await
}

pub async fn pause(tx: &mut Tx, id: TournamentId, now: Timestamp) -> sqlx::Result<()> {
    update_one(tx, id, sql("UPDATE tournaments SET paused_at = ?").bind(now)).await
}

/// The break and the arena's minutes go on from where they stood.
pub async fn resume(tx: &mut Tx, row: &TournamentRow, now: Timestamp) -> sqlx::Result<()> {
    let pause = now.since(row.paused_at.unwrap_or(now));
    let update = sql("UPDATE tournaments SET paused_at = NULL, ends_at = ?, next_round_at = ?")
        .bind(row.ends_at.map(|at| at + pause))
        .bind(row.next_round_at.map(|at| at + pause));
    update_one(tx, row.id, update).await
}

/// Nothing more is paired. It is finished once the results up to now have been read.
pub async fn cut_short(tx: &mut Tx, id: TournamentId, now: Timestamp) -> sqlx::Result<()> {
    update_one(tx, id, sql("UPDATE tournaments SET paused_at = NULL, ends_at = ?").bind(now)).await
}

pub async fn begin_break(tx: &mut Tx, id: TournamentId, until: Timestamp) -> sqlx::Result<()> {
    update_one(tx, id, sql("UPDATE tournaments SET next_round_at = ?").bind(until)).await
}

pub async fn count_round(tx: &mut Tx, id: TournamentId) -> sqlx::Result<()> {
    update_one(tx, id, sql("UPDATE tournaments SET round = round + 1, next_round_at = NULL")).await
}

pub async fn finish(tx: &mut Tx, id: TournamentId, at: Timestamp) -> sqlx::Result<()> {
    let update = sql("UPDATE tournaments SET status = 'finished', ended_at = ?,")
        .push("paused_at = NULL, next_round_at = NULL");
    update_one(tx, id, update.bind(at)).await
}

async fn update_one(tx: &mut Tx, id: TournamentId, update: Sql) -> sqlx::Result<()> {
    update.push("WHERE id = ?").bind(id).execute(tx).await.map(drop)
}

/// Those of this node's share that may have something to do. A Swiss whose round goes on has not.
pub async fn with_work(db: &Db, share: Share, now: Timestamp) -> sqlx::Result<Vec<TournamentId>> {
    const UNSETTLED: &str = "s.tournament_id = t.id AND s.outcome IS NULL";
    sql("SELECT t.id FROM tournaments t WHERE t.status = 'running' AND t.id % ? = ? AND (")
        .push("(t.paused_at IS NULL AND (t.ends_at IS NOT NULL OR t.next_round_at <= ?")
        .push("OR (t.next_round_at IS NULL AND NOT EXISTS (SELECT 1 FROM tournament_seats s WHERE")
        .push(UNSETTLED)
        .push(
            ")))) OR EXISTS (SELECT 1 FROM tournament_seats s JOIN matches m ON m.id = s.match_id",
        )
        .push("JOIN tournament_entrants e")
        .push("ON e.tournament_id = s.tournament_id AND e.user_id = s.user_id WHERE")
        .push(UNSETTLED)
        .push("AND (m.status = 'finished' OR e.status = 'removed')))")
        .bind(share.of)
        .bind(share.index)
        .bind(now)
        .column(db)
        .await
}

/// It writes by id. A write by status would lock that index before the row, and could deadlock
/// with a tournament that starts or ends.
pub async fn end_forgotten(db: &Db, now: Timestamp) -> sqlx::Result<()> {
    let waiting = ("status = 'waiting' AND created_at < ?", "status = 'finished', ended_at = ?");
    let paused = ("status = 'running' AND paused_at < ?", "paused_at = NULL, ends_at = ?");
    let idle_since = now - LONGEST_IDLE;
    for (is_forgotten, ending) in [waiting, paused] {
        let forgotten = sql("SELECT id FROM tournaments WHERE").push(is_forgotten).bind(idle_since);
        for id in forgotten.column::<TournamentId>(db).await? {
            let update = sql("UPDATE tournaments SET").push(ending).bind(now);
            let update = update.push("WHERE id = ? AND").bind(id);
            update.push(is_forgotten).bind(idle_since).execute(db).await?;
        }
    }
    Ok(())
}

/// One at a time, since on SQLite each deletion holds up every match's moves.
pub async fn delete_those_of(db: &Db, club: ClubId) -> sqlx::Result<()> {
    let own = sql("SELECT id FROM tournaments WHERE club_id = ?").bind(club);
    for id in own.column::<TournamentId>(db).await? {
        sql("DELETE FROM tournaments WHERE id = ?").bind(id).execute(db).await?;
    }
    Ok(())
}
