//! Who has entered a tournament.

use match_core::Player;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::rows::{TournamentRow, TournamentStatus};
use crate::base::ids::{TournamentId, UserId};
use crate::base::problem::{Code, Result};
use crate::base::random;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{DbOrTx, Tx, sql, stored_by_name};
use crate::store::users;

const MOST_ENTRANTS: usize = 1_000;

// The names are a stored format.
/// Only those who are `active` are paired. Someone who is `withdrawn` may return by joining again,
/// and someone who was `removed` may not.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EntrantStatus {
    Active,
    Withdrawn,
    Removed,
}

stored_by_name!(EntrantStatus);

#[derive(Clone, sqlx::FromRow)]
pub struct Entrant {
    pub id: UserId,
    tournament_id: TournamentId,
    public_id: String,
    nickname: String,
    avatar: Option<String>,
    is_deleted: bool,
    /// As the leaders of the tournament's club know them.
    pub name: Option<String>,
    #[sqlx(try_from = "String")]
    pub status: EntrantStatus,
    pub entered_at: Timestamp,
    /// Whether they could not enter now. They are banned or deleted, have left the club, or have
    /// begun child mode in an open tournament.
    pub is_barred: bool,
    pub has_daily_minutes: bool,
}

impl Entrant {
    pub fn is_present(&self) -> bool {
        self.status == EntrantStatus::Active && !self.is_barred
    }

    pub fn player(&self) -> Player {
        if self.is_deleted {
            // Negative, so that it is no match's.
            return Player::deleted(self.id, &self.public_id, -self.tournament_id.0);
        }
        users::player(self.id, &self.public_id, &self.nickname, self.avatar.as_deref())
    }
}

/// In the order of their lots.
pub async fn all<'a>(on: impl Into<DbOrTx<'a>>, row: &TournamentRow) -> sqlx::Result<Vec<Entrant>> {
    let is_outsider = if row.club_id.is_some() { "c.id IS NULL" } else { "d.user_id IS NOT NULL" };
    sql("SELECT u.id, e.tournament_id, u.public_id, u.nickname, u.avatar, c.name, e.status,")
        .push("e.entered_at, u.deleted_at IS NOT NULL AS is_deleted,")
        .push("d.daily_minutes IS NOT NULL AS has_daily_minutes,")
        .push("(u.deleted_at IS NOT NULL OR u.banned_at IS NOT NULL OR")
        .push(is_outsider)
        .push(") AS is_barred FROM tournament_entrants e JOIN users u ON u.id = e.user_id")
        .push("LEFT JOIN club_members c ON c.club_id = ? AND c.user_id = u.id")
        .push("LEFT JOIN child_modes d ON d.user_id = u.id")
        .push("WHERE e.tournament_id = ? ORDER BY e.lot, e.user_id")
        .bind(row.club_id)
        .bind(row.id)
        .all(on)
        .await
}

pub async fn status_of(
    tx: &mut Tx,
    id: TournamentId,
    user: UserId,
) -> sqlx::Result<Option<EntrantStatus>> {
    let select =
        sql("SELECT status FROM tournament_entrants WHERE tournament_id = ? AND user_id = ?");
    let name: Option<String> = select.bind(id).bind(user).column(tx).await?.pop();
    Ok(name.and_then(|name| name.parse().ok()))
}

/// Enters at least one user, or brings them back.
pub async fn enter(tx: &mut Tx, row: &TournamentRow, users: &[UserId]) -> Result<()> {
    let now = time::now();
    row.check_not_over(now)?;
    let known = sql("SELECT user_id FROM tournament_entrants WHERE tournament_id = ?").bind(row.id);
    let known: Vec<UserId> = known.column(&mut *tx).await?;
    let new: Vec<UserId> = users.iter().copied().filter(|user| !known.contains(user)).collect();
    if !new.is_empty() {
        check_takes(row, known.len() + new.len(), now)?;
        let entry = |user: UserId| {
            [row.id.into(), user.into(), "active".into(), random::row_id().into(), now.into()]
        };
        let insert = sql("INSERT INTO tournament_entrants")
            .push("(tournament_id, user_id, status, lot, entered_at)");
        insert.values(new.into_iter().map(entry)).execute(&mut *tx).await?;
    }
    sql("UPDATE tournament_entrants SET status = 'active', entered_at = ?")
        .push("WHERE tournament_id = ? AND user_id IN")
        .bind(now)
        .bind(row.id)
        .padded_list(users.iter().copied())
        .execute(tx)
        .await?;
    Ok(())
}

fn check_takes(row: &TournamentRow, entrants: usize, now: Timestamp) -> Result<()> {
    if !row.takes_entries(now) {
        let refusal = Code::Stale.because("half of the rounds have begun, so nobody new may enter");
        return Err(refusal.with_reason("entry_closed"));
    }
    if entrants > MOST_ENTRANTS {
        let refusal = Code::Stale.because(format!("a tournament takes {MOST_ENTRANTS} players"));
        return Err(refusal.with_reason("tournament_full"));
    }
    Ok(())
}

/// Before the start it leaves no trace. Afterwards the player keeps their points.
pub async fn leave(tx: &mut Tx, row: &TournamentRow, user: UserId) -> sqlx::Result<()> {
    if row.status != TournamentStatus::Waiting {
        return withdraw(tx, row.id, user, None).await;
    }
    let delete = sql("DELETE FROM tournament_entrants")
        .push("WHERE tournament_id = ? AND user_id = ? AND status = 'active'");
    delete.bind(row.id).bind(user).execute(tx).await.map(drop)
}

/// Someone who has returned since `missed_at` stays.
pub async fn withdraw(
    tx: &mut Tx,
    id: TournamentId,
    user: UserId,
    missed_at: Option<Timestamp>,
) -> sqlx::Result<()> {
    sql("UPDATE tournament_entrants SET status = 'withdrawn'")
        .push("WHERE tournament_id = ? AND user_id = ? AND status = 'active'")
        .bind(id)
        .bind(user)
        .push_some("AND entered_at < ?", missed_at)
        .execute(tx)
        .await
        .map(drop)
}

pub async fn remove(tx: &mut Tx, id: TournamentId, user: UserId) -> sqlx::Result<()> {
    let update = sql("UPDATE tournament_entrants SET status = 'removed'")
        .push("WHERE tournament_id = ? AND user_id = ?");
    update.bind(id).bind(user).execute(tx).await.map(drop)
}
