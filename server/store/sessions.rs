//! Sessions and their rotating refresh tokens, of which only hashes are stored.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::users::{self, User};
use crate::base::ids::UserId;
use crate::base::random;
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};
use crate::platform::secret_token;

/// How long a session lasts from its last use.
const LIFETIME: Duration = DAY.saturating_mul(365);

/// A session with a refresh token that has just been made for it.
pub struct Grant {
    pub user: UserId,
    pub session: String,
    pub refresh_token: String,
}

/// The public ids of a session that was revoked, and of its user.
pub struct EndedSession {
    pub user: String,
    pub session: String,
}

pub enum RefreshResult {
    Granted(Grant),
    /// The token's successor had been used, so one of its two holders is a thief.
    Revoked(EndedSession),
    Refused,
}

#[derive(sqlx::FromRow)]
struct PresentedToken {
    id: i64,
    public_id: String,
    user_id: UserId,
    used_generation: i64,
    last_used_at: Timestamp,
    revoked_at: Option<Timestamp>,
    generation: i64,
}

/// A session that has not ended.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct OpenSession {
    pub id: String,
    /// What the program that signed in called itself.
    #[schema(required)]
    user_agent: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// When it last got new tokens.
    #[schema(value_type = String, format = DateTime)]
    last_used_at: Timestamp,
    /// Whether it is the one that asks.
    current: bool,
}

pub async fn start(tx: &mut Tx, user: UserId, user_agent: Option<&str>) -> sqlx::Result<Grant> {
    let (session, now) = (random::id(), time::now());
    let inserted = sql("INSERT INTO sessions (public_id, user_id, used_generation, created_at,")
        .push("last_used_at, user_agent) VALUES (?, ?, 0, ?, ?, ?)")
        .bind(session.as_str())
        .bind(user)
        .bind(now)
        .bind(now)
        .bind(user_agent)
        .execute(&mut *tx)
        .await?;
    Ok(Grant { user, session, refresh_token: issue(tx, inserted.id, 0).await? })
}

/// Exchanges a refresh token. It keeps working until a successor is used, in case this answer is
/// lost on its way.
pub async fn refresh(db: &Db, token: &str) -> sqlx::Result<RefreshResult> {
    let now = time::now();
    let mut tx = db.begin().await?;
    let is_live = |it: &PresentedToken| it.revoked_at.is_none() && now < it.last_used_at + LIFETIME;
    let Some(presented) = look_up(&mut tx, token).await?.filter(is_live) else {
        return Ok(RefreshResult::Refused);
    };
    if presented.generation < presented.used_generation {
        return Ok(RefreshResult::Revoked(revoke(tx, presented).await?));
    }
    sql("UPDATE sessions SET used_generation = ?, last_used_at = ? WHERE id = ?")
        .bind(presented.generation)
        .bind(now)
        .bind(presented.id)
        .execute(&mut tx)
        .await?;
    let refresh_token = issue(&mut tx, presented.id, presented.generation + 1).await?;
    tx.commit().await?;
    let grant = Grant { user: presented.user_id, session: presented.public_id, refresh_token };
    Ok(RefreshResult::Granted(grant))
}

/// Ends the session that `token` belongs to, and names it.
pub async fn end(db: &Db, token: &str) -> sqlx::Result<Option<EndedSession>> {
    let mut tx = db.begin().await?;
    match look_up(&mut tx, token).await? {
        Some(presented) => revoke(tx, presented).await.map(Some),
        None => Ok(None),
    }
}

/// Ends one of the user's sessions. False if they have none of that id.
pub async fn end_one(db: &Db, user: UserId, session: &str) -> sqlx::Result<bool> {
    let ended = revoke_of(user).push("AND public_id = ?").bind(session).execute(db).await?;
    Ok(ended.rows > 0)
}

pub async fn end_all<'a>(
    on: impl Into<DbOrTx<'a>>,
    user: UserId,
    except: Option<&str>,
) -> sqlx::Result<()> {
    revoke_of(user).push_some("AND public_id <> ?", except).execute(on).await.map(drop)
}

fn revoke_of(user: UserId) -> Sql {
    let update = sql("UPDATE sessions SET revoked_at = COALESCE(revoked_at, ?) WHERE user_id = ?");
    update.bind(time::now()).bind(user)
}

/// The user's, the newest first. `current` is the one that asks.
pub async fn open(db: &Db, user: UserId, current: &str) -> sqlx::Result<Vec<OpenSession>> {
    sql("SELECT public_id AS id, user_agent, created_at, last_used_at, public_id = ? AS `current`")
        .push("FROM sessions s WHERE user_id = ? AND revoked_at IS NULL AND last_used_at > ?")
        .push("ORDER BY s.id DESC")
        .bind(current)
        .bind(user)
        .bind(time::now() - LIFETIME)
        .all(db)
        .await
}

/// The user of a session that has not been revoked.
pub async fn user_of(db: &Db, session: &str) -> sqlx::Result<Option<User>> {
    users::select()
        .push("JOIN sessions s ON s.user_id = u.id WHERE s.public_id = ? AND s.revoked_at IS NULL")
        .bind(session)
        .optional(db)
        .await
}

/// Those of `sessions` that are revoked or deleted, or whose user is banned.
pub async fn ended_among(db: &Db, mut sessions: HashSet<String>) -> sqlx::Result<HashSet<String>> {
    const AT_ONCE: usize = 512;
    let all: Vec<String> = sessions.iter().cloned().collect();
    for some in all.chunks(AT_ONCE) {
        let open = sql("SELECT s.public_id FROM sessions s JOIN users u ON u.id = s.user_id")
            .push("WHERE s.revoked_at IS NULL AND u.banned_at IS NULL AND s.public_id IN");
        for session in
            open.padded_list(some.iter().map(String::as_str)).column::<String>(db).await?
        {
            sessions.remove(&session);
        }
    }
    Ok(sessions)
}

pub async fn delete_expired(db: &Db) -> sqlx::Result<()> {
    let expired = sql("DELETE FROM sessions WHERE last_used_at < ?");
    expired.bind(time::now() - LIFETIME).execute(db).await.map(drop)
}

async fn look_up(tx: &mut Tx, token: &str) -> sqlx::Result<Option<PresentedToken>> {
    sql("SELECT s.*, t.generation FROM refresh_tokens t JOIN sessions s ON s.id = t.session_id")
        .push("WHERE t.token_hash = ?")
        .bind(secret_token::hash(token))
        .for_update()
        .optional(tx)
        .await
}

async fn issue(tx: &mut Tx, session_id: i64, generation: i64) -> sqlx::Result<String> {
    let token = secret_token::draw();
    sql("INSERT INTO refresh_tokens (token_hash, session_id, generation)")
        .values([[secret_token::hash(&token).into(), session_id.into(), generation.into()]])
        .execute(tx)
        .await?;
    Ok(token)
}

async fn revoke(mut tx: Tx, presented: PresentedToken) -> sqlx::Result<EndedSession> {
    sql("UPDATE sessions SET revoked_at = ? WHERE id = ? AND revoked_at IS NULL")
        .bind(time::now())
        .bind(presented.id)
        .execute(&mut tx)
        .await?;
    let user = users::by_id(&mut tx, presented.user_id).await?.public_id;
    tx.commit().await?;
    Ok(EndedSession { user, session: presented.public_id })
}
