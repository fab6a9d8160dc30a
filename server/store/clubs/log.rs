//! What a club's leaders have done. An entry commits with the change that it records.

use serde::Serialize;
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::base::ids::{ClubId, UserId};
use crate::base::problem::Result;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, DbOrTx, Tx, sql};
use crate::store::page::{Page, Paging};

// The names are a stored format.
/// What a leader did.
#[derive(Clone, Copy, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClubAction {
    CreateClub,
    RenameClub,
    ReplaceCode,
    AddPupils,
    ReplaceCard,
    RenamePupil,
    HandOver,
    DeletePupil,
    MakeLeader,
    MakeMember,
    RemoveMember,
    Seat,
    EndGames,
    Export,
    CreateTournament,
    EnterPlayers,
    RemovePlayer,
    StartTournament,
    PauseTournament,
    ResumeTournament,
    EndTournament,
}

#[must_use]
pub struct LogEntry {
    club: ClubId,
    leader: UserId,
    action: ClubAction,
    /// Each gets a line of their own.
    users: Vec<Option<UserId>>,
    detail: Option<String>,
}

impl LogEntry {
    pub fn new(club: ClubId, leader: UserId, action: ClubAction) -> Self {
        Self { club, leader, action, users: vec![None], detail: None }
    }

    /// There is at least one.
    pub fn to(self, users: impl IntoIterator<Item = UserId>) -> Self {
        Self { users: users.into_iter().map(Some).collect(), ..self }
    }

    /// It is never a pupil's name, since that must go with the pupil.
    pub fn with(self, detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..self }
    }

    pub async fn store<'a>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<()> {
        let (action, now) = (<&str>::from(self.action), time::now());
        let row = |&user: &Option<UserId>| {
            let detail = self.detail.as_deref().into();
            [self.club.into(), self.leader.into(), action.into(), user.into(), detail, now.into()]
        };
        let insert =
            sql("INSERT INTO club_log (club_id, leader_id, action, user_id, detail, created_at)");
        insert.values(self.users.iter().map(row)).execute(on).await.map(drop)
    }

    pub async fn commit_with(self, mut tx: Tx) -> sqlx::Result<()> {
        self.store(&mut tx).await?;
        tx.commit().await
    }
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ClubLogLine {
    id: i64,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// The leader's nickname, unless they have deleted their account.
    #[schema(required)]
    leader: Option<String>,
    #[schema(value_type = ClubAction)]
    action: String,
    /// Whom it was done to, for as long as they are in the club.
    #[schema(required)]
    user_id: Option<String>,
    #[schema(required)]
    nickname: Option<String>,
    #[schema(required)]
    name: Option<String>,
    /// The name of a club or a tournament, the table that was exported, or how many pupils or games.
    #[schema(required)]
    detail: Option<String>,
}

/// Newest first.
pub async fn page(db: &Db, club: ClubId, paging: &Paging) -> Result<Page<ClubLogLine>> {
    let query = sql("SELECT l.id, l.created_at, a.nickname AS leader, l.action, l.detail,")
        .push("u.public_id AS user_id, u.nickname, c.name FROM club_log l")
        .push("LEFT JOIN users a ON a.id = l.leader_id AND a.deleted_at IS NULL")
        .push("LEFT JOIN club_members c ON c.club_id = l.club_id AND c.user_id = l.user_id")
        .push("LEFT JOIN users u ON u.id = c.user_id WHERE l.club_id = ?")
        .bind(club)
        .push_some("AND l.id < ?", paging.cursor_number()?)
        .push("ORDER BY l.id DESC LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |line: &ClubLogLine| &line.id))
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct LoggedOnMe {
    club: String,
    #[schema(value_type = ClubAction)]
    action: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

pub async fn all_about(db: &Db, user: UserId) -> sqlx::Result<Vec<LoggedOnMe>> {
    let select = sql("SELECT k.public_id AS club, l.action, l.created_at FROM club_log l")
        .push("JOIN clubs k ON k.id = l.club_id WHERE l.user_id = ? ORDER BY l.id");
    select.bind(user).all(db).await
}
