//! The `challenges` table: the seats that were kept for friends.

use game_core::Seat;
use match_core::{Header, Player};
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::{MatchId, UserId};
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Tx, sql};
use crate::store::notifications::{self, NewNotification, NotificationKind};
use crate::store::users;

/// Stores a new match's challenges, and tells each friend.
pub(super) async fn insert(tx: &mut Tx, id: MatchId, header: &Header) -> sqlx::Result<()> {
    if header.challenged.is_empty() {
        return Ok(());
    }
    let (sender, at) = (header.terms.host, header.created_at);
    let rows = header.challenged.iter().map(|(seat, friend)| {
        [id.into(), (*seat).into(), sender.into(), friend.id.into(), at.into()]
    });
    let insert = sql("INSERT INTO challenges (match_id, seat, challenger_id, user_id, created_at)");
    insert.values(rows).execute(&mut *tx).await?;
    let tell = |(_, friend): &(Seat, Player)| NewNotification {
        user: friend.id,
        kind: NotificationKind::Challenge,
        match_id: Some(id),
        sender,
    };
    let told: Vec<NewNotification> = header.challenged.iter().map(tell).collect();
    notifications::add(tx, &told).await
}

pub(super) async fn close(tx: &mut Tx, id: MatchId, user: UserId) -> sqlx::Result<()> {
    let update = sql("UPDATE challenges SET is_open = FALSE WHERE match_id = ? AND user_id = ?");
    update.bind(id).bind(user).execute(tx).await.map(drop)
}

#[derive(sqlx::FromRow)]
pub(super) struct ChallengedRow {
    pub match_id: MatchId,
    seat: i64,
    user_id: UserId,
    public_id: String,
    nickname: String,
    deleted_at: Option<Timestamp>,
}

impl ChallengedRow {
    pub fn seat(&self) -> Seat {
        self.seat as Seat
    }

    pub fn friend(&self) -> Player {
        if self.deleted_at.is_some() {
            return Player::deleted(self.user_id, &self.public_id, self.match_id.0);
        }
        users::player(self.user_id, &self.public_id, &self.nickname, None)
    }
}

pub(super) async fn of_matches(db: &Db, matches: &[MatchId]) -> sqlx::Result<Vec<ChallengedRow>> {
    if matches.is_empty() {
        return Ok(Vec::new());
    }
    sql("SELECT c.match_id, c.seat, c.user_id, u.public_id, u.nickname, u.deleted_at")
        .push("FROM challenges c JOIN users u ON u.id = c.user_id WHERE c.match_id IN")
        .padded_list(matches.iter().copied())
        .all(db)
        .await
}

/// Who has kept a seat in this match for `user`, if anyone has.
pub async fn challenger(db: &Db, id: MatchId, user: UserId) -> sqlx::Result<Option<UserId>> {
    let select = sql("SELECT challenger_id FROM challenges WHERE match_id = ? AND user_id = ?");
    Ok(select.bind(id).bind(user).column(db).await?.pop())
}

/// The public ids of the matches that wait for the answer of `user`. `None` stands for anyone.
pub async fn open_ids(db: &Db, user: UserId, from: Option<UserId>) -> sqlx::Result<Vec<String>> {
    sql("SELECT m.public_id FROM challenges c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.user_id = ? AND c.is_open = TRUE")
        .bind(user)
        .push_some("AND c.challenger_id = ?", from)
        .column(db)
        .await
}

/// When `from` made those challenges to `user` since then that have led to no game, oldest first.
pub async fn unplayed_since(
    db: &Db,
    from: UserId,
    user: UserId,
    since: Timestamp,
) -> sqlx::Result<Vec<Timestamp>> {
    sql("SELECT c.created_at FROM challenges c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.challenger_id = ? AND c.user_id = ? AND c.created_at > ?")
        .push("AND m.started_at IS NULL ORDER BY c.created_at")
        .bind(from)
        .bind(user)
        .bind(since)
        .column(db)
        .await
}

/// The public id of the newest match to which either has challenged the other.
pub async fn newest_between(db: &Db, one: UserId, other: UserId) -> sqlx::Result<Option<String>> {
    let mut newest: Vec<(Timestamp, String)> = Vec::new();
    for (from, user) in [(one, other), (other, one)] {
        let select = sql("SELECT c.created_at, m.public_id FROM challenges c")
            .push("JOIN matches m ON m.id = c.match_id WHERE c.challenger_id = ? AND c.user_id = ?")
            .push("ORDER BY c.created_at DESC LIMIT 1");
        newest.extend(select.bind(from).bind(user).optional(db).await?);
    }
    Ok(newest.into_iter().max().map(|(_, id)| id))
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyChallenge {
    #[serde(rename = "match")]
    match_id: String,
    /// Whether I made it.
    sent: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

pub async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyChallenge>> {
    sql("SELECT m.public_id AS match_id, c.challenger_id = ? AS sent, c.created_at")
        .push("FROM challenges c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.challenger_id = ? OR c.user_id = ? ORDER BY c.created_at")
        .bind(user)
        .bind(user)
        .bind(user)
        .all(db)
        .await
}
