//! Sessions and their rotating refresh tokens, of which only hashes are stored.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::trusted_time;
use super::users::{self, User};
use crate::base::ids::UserId;
use crate::base::random;
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};
use crate::platform::secret_token;

/// How long a session lasts from its last use.
const LIFETIME: Duration = DAY.saturating_mul(365);
/// The generation of a family's row. It is before every other, so whatever finds only it is spent.
const FAMILY: i64 = -1;
/// A token may be exchanged again and again while answers are lost. So many successors are kept.
const MOST_TWINS: i64 = 32;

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
    /// The token's successor or its twin had been used, so one of its two holders is a thief.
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
    used_hash: Option<Vec<u8>>,
    generation: i64,
    token_hash: Vec<u8>,
}

impl PresentedToken {
    /// A token has twins if its predecessor was exchanged more than once. Only one of them may be
    /// used, or two holders could take turns for ever.
    fn is_spent(&self) -> bool {
        let twin_was_used = self.used_hash.as_ref().is_some_and(|used| *used != self.token_hash);
        self.generation < self.used_generation
            || (self.generation == self.used_generation && twin_was_used)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rotation {
    NewToken,
    SameToken,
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
    Ok(Grant {
        user,
        session,
        refresh_token: issue(tx, inserted.id, 0, secret_token::draw()).await?,
    })
}

/// Exchanges a refresh token. It keeps working until a successor is used, in case this answer is
/// lost on its way.
pub async fn refresh(db: &Db, token: &str, rotation: Rotation) -> sqlx::Result<RefreshResult> {
    let now = time::now();
    let mut tx = db.begin().await?;
    let Some(presented) = look_up(&mut tx, token).await?.filter(|it| it.revoked_at.is_none())
    else {
        return Ok(RefreshResult::Refused);
    };
    let expires_at = presented.last_used_at + LIFETIME;
    if expires_at <= now && expires_at <= trusted_time::read(&mut tx).await? {
        return Ok(RefreshResult::Refused);
    }
    if presented.is_spent() {
        return Ok(RefreshResult::Revoked(revoke(tx, presented).await?));
    }
    sql("UPDATE sessions SET used_generation = ?, used_hash = ?, last_used_at = ? WHERE id = ?")
        .bind(presented.generation)
        .bind(presented.token_hash)
        .bind(now)
        .bind(presented.id)
        .execute(&mut tx)
        .await?;
    let refresh_token = match rotation {
        Rotation::NewToken => rotate(&mut tx, presented.id, presented.generation, token).await?,
        Rotation::SameToken => token.to_owned(),
    };
    tx.commit().await?;
    let grant = Grant { user: presented.user_id, session: presented.public_id, refresh_token };
    Ok(RefreshResult::Granted(grant))
}

/// Goes on with a session, for a guest who registers. Its token is `held` if that is one of its
/// own, and otherwise a successor to all that it has had.
pub async fn resume(tx: &mut Tx, session: &str, held: Option<&str>) -> sqlx::Result<Grant> {
    let own = sql("SELECT id, user_id FROM sessions WHERE public_id = ?").bind(session);
    let (id, user): (i64, UserId) = own.for_update().one(&mut *tx).await?;
    let grant = |refresh_token| Grant { user, session: session.to_owned(), refresh_token };
    if let Some(held) = held
        && look_up(tx, held).await?.is_some_and(|token| token.id == id && !token.is_spent())
    {
        return Ok(grant(held.to_owned()));
    }
    let newest = sql("SELECT MAX(generation) FROM refresh_tokens WHERE session_id = ?").bind(id);
    let generation = newest.number(&mut *tx).await? + 1;
    Ok(grant(issue(tx, id, generation, secret_token::draw()).await?))
}

/// Whether the session's user was a guest when it began, and has registered since.
pub async fn began_before_registration(db: &Db, session: &str) -> sqlx::Result<bool> {
    let count = sql("SELECT COUNT(*) FROM sessions s JOIN users u ON u.id = s.user_id")
        .push("WHERE s.public_id = ? AND s.created_at < u.registered_at");
    Ok(count.bind(session).number(db).await? > 0)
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

/// There is at least one.
pub(super) async fn end_all_of(tx: &mut Tx, users: &[UserId]) -> sqlx::Result<()> {
    let update = sql("UPDATE sessions SET revoked_at = ? WHERE revoked_at IS NULL AND user_id IN");
    update.bind(time::now()).padded_list(users.iter().copied()).execute(tx).await.map(drop)
}

fn revoke_of(user: UserId) -> Sql {
    let update = sql("UPDATE sessions SET revoked_at = COALESCE(revoked_at, ?) WHERE user_id = ?");
    update.bind(time::now()).bind(user)
}

/// The user's, the newest first. `current` is the one that asks.
pub async fn all_open(db: &Db, user: UserId, current: &str) -> sqlx::Result<Vec<OpenSession>> {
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

/// It deletes by id. Going by the last use would lock that index before the row, and could deadlock
/// with a refresh.
pub async fn delete_expired(db: &Db, now: Timestamp) -> sqlx::Result<()> {
    let unused_since = now - LIFETIME;
    let expired = sql("SELECT id FROM sessions WHERE last_used_at < ?").bind(unused_since);
    for id in expired.column::<i64>(db).await? {
        let delete = sql("DELETE FROM sessions WHERE id = ? AND last_used_at < ?");
        delete.bind(id).bind(unused_since).execute(db).await?;
    }
    Ok(())
}

async fn look_up(tx: &mut Tx, token: &str) -> sqlx::Result<Option<PresentedToken>> {
    sql("SELECT s.*, t.generation, t.token_hash FROM refresh_tokens t")
        .push("JOIN sessions s ON s.id = t.session_id WHERE t.token_hash IN (?, ?)")
        .bind(secret_token::hash(token))
        .bind(secret_token::hash(secret_token::family_of(token)))
        .push("ORDER BY t.generation DESC")
        .for_update()
        .optional(tx)
        .await
}

/// Issues a successor to `used`, and forgets its predecessors. All share the first half of their
/// text, and one row for that half stands for every token that was forgotten.
async fn rotate(tx: &mut Tx, session_id: i64, generation: i64, used: &str) -> sqlx::Result<String> {
    let family = secret_token::family_of(used);
    sql("INSERT INTO refresh_tokens (token_hash, session_id, generation)")
        .values([[secret_token::hash(family).into(), session_id.into(), FAMILY.into()]])
        .keep_on_conflict("session_id")
        .execute(&mut *tx)
        .await?;
    let unused = sql("SELECT COUNT(*) FROM refresh_tokens WHERE session_id = ? AND generation > ?");
    let has_too_many =
        unused.bind(session_id).bind(generation).number(&mut *tx).await? >= MOST_TWINS;
    sql("DELETE FROM refresh_tokens WHERE session_id = ? AND generation > ?")
        .push(if has_too_many { "AND generation <> ?" } else { "AND generation < ?" })
        .bind(session_id)
        .bind(FAMILY)
        .bind(generation)
        .execute(&mut *tx)
        .await?;
    issue(tx, session_id, generation + 1, secret_token::draw_in_family(family)).await
}

async fn issue(
    tx: &mut Tx,
    session_id: i64,
    generation: i64,
    token: String,
) -> sqlx::Result<String> {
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
