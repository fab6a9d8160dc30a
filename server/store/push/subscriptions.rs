//! The devices that have asked for push messages: at most one for each session.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::quiet_hours::QuietHours;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, Sql, Tx, sql};
use crate::platform::push::{DeviceKeys, Endpoint};

/// A notification is posted once for each, so the oldest go.
const MOST_PER_USER: usize = 10;

// The names are a stored format.
/// The language of a device's push messages.
#[derive(Clone, Copy, Default, Deserialize, IntoStaticStr, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = PushLanguage)]
pub enum Language {
    #[default]
    En,
    Zh,
}

pub struct NewSubscription {
    pub endpoint: Endpoint,
    pub keys: DeviceKeys,
    pub language: Language,
    pub time_zone: String,
    pub quiet_hours: Option<QuietHours>,
}

/// All are null for a session that is not subscribed.
#[derive(Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct PushPreferences {
    #[schema(required, value_type = Option<Language>)]
    pub language: Option<String>,
    #[schema(required)]
    time_zone: Option<String>,
    #[schema(required)]
    quiet_from: Option<String>,
    #[schema(required)]
    quiet_until: Option<String>,
}

impl PushPreferences {
    pub fn quiet_hours(&self) -> Option<QuietHours> {
        let (from, until) = (self.quiet_from.as_deref(), self.quiet_until.as_deref());
        QuietHours::parse(from, until, self.time_zone.as_deref()?).ok()?
    }

    pub fn is_chinese(&self) -> bool {
        self.language.as_deref() == Some(Language::Zh.into())
    }
}

/// Without its keys, which would let whoever finds the download write to the device.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyPushSubscription {
    session: String,
    service: String,
    #[serde(flatten)]
    #[sqlx(flatten)]
    preferences: PushPreferences,
    #[schema(value_type = String, format = DateTime)]
    changed_at: Timestamp,
}

/// `user` is locked in `tx`, and `session` is theirs.
pub async fn put(
    tx: &mut Tx,
    user: UserId,
    session: &str,
    new: NewSubscription,
) -> sqlx::Result<()> {
    let session = sql("SELECT id FROM sessions WHERE public_id = ?").bind(session);
    let session = session.number(&mut *tx).await?;
    let endpoint_hash: [u8; 32] = Sha256::digest(new.endpoint.as_str()).into();
    // A browser has one endpoint, which passes to whoever signs in there next.
    let delete = sql("DELETE FROM push_subscriptions WHERE session_id = ? OR endpoint_hash = ?");
    delete.bind(session).bind(endpoint_hash).execute(&mut *tx).await?;
    make_room(tx, user).await?;
    let (quiet_from, quiet_until) = new.quiet_hours.as_ref().map(QuietHours::times).unzip();
    sql("INSERT INTO push_subscriptions (session_id, user_id, endpoint, endpoint_hash, service,")
        .push("p256dh, auth, language, time_zone, quiet_from, quiet_until, changed_at)")
        .values([[
            session.into(),
            user.into(),
            new.endpoint.as_str().into(),
            endpoint_hash.into(),
            new.endpoint.service.into(),
            new.keys.p256dh.into(),
            new.keys.auth.into(),
            <&str>::from(new.language).into(),
            new.time_zone.into(),
            quiet_from.into(),
            quiet_until.into(),
            time::now().into(),
        ]])
        .execute(&mut *tx)
        .await?;
    // What the earlier quiet hours held back is judged anew.
    let held = sql("UPDATE push_deliveries SET due_at = ? WHERE session_id = ? AND tries = 0");
    held.bind(time::now()).bind(session).execute(tx).await.map(drop)
}

async fn make_room(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    let newest_first =
        of_open_sessions(sql("SELECT p.session_id")).push("AND p.user_id = ?").bind(user);
    let sessions: Vec<i64> =
        newest_first.push("ORDER BY p.changed_at DESC").column(&mut *tx).await?;
    for &session in sessions.iter().skip(MOST_PER_USER - 1) {
        let delete = sql("DELETE FROM push_subscriptions WHERE session_id = ?");
        delete.bind(session).execute(&mut *tx).await?;
    }
    Ok(())
}

pub async fn of_session(db: &Db, session: &str) -> sqlx::Result<Option<PushPreferences>> {
    of_open_sessions(sql("SELECT p.*")).push("AND s.public_id = ?").bind(session).optional(db).await
}

pub async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyPushSubscription>> {
    let select = of_open_sessions(sql("SELECT p.*, s.public_id AS session"));
    select.push("AND p.user_id = ? ORDER BY p.changed_at").bind(user).all(db).await
}

/// A subscription ends with its session, however that ends.
fn of_open_sessions(select: Sql) -> Sql {
    select
        .push("FROM push_subscriptions p JOIN sessions s ON s.id = p.session_id")
        .push("WHERE s.revoked_at IS NULL")
}

pub async fn delete_of_session(db: &Db, session: &str) -> sqlx::Result<()> {
    sql("DELETE FROM push_subscriptions")
        .push("WHERE session_id = (SELECT id FROM sessions WHERE public_id = ?)")
        .bind(session)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete_of_user(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    sql("DELETE FROM push_subscriptions WHERE user_id = ?").bind(user).execute(tx).await.map(drop)
}

/// By its endpoint, since the session may have subscribed anew meanwhile.
pub async fn delete_gone(db: &Db, endpoint: &str) -> sqlx::Result<()> {
    let hash: [u8; 32] = Sha256::digest(endpoint).into();
    let delete = sql("DELETE FROM push_subscriptions WHERE endpoint_hash = ?");
    delete.bind(hash).execute(db).await.map(drop)
}

pub async fn delete_those_of_ended_sessions(db: &Db) -> sqlx::Result<()> {
    sql("DELETE FROM push_subscriptions WHERE EXISTS (SELECT 1 FROM sessions s")
        .push("WHERE s.id = push_subscriptions.session_id AND s.revoked_at IS NOT NULL)")
        .execute(db)
        .await
        .map(drop)
}
