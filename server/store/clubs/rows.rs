//! The `clubs` table, and how one user stands in a club.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::base::ids::{ClubId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::base::{random, text};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql, stored_by_name};

// The names are a stored format.
/// A `pupil`'s account was made by the club. A `member` joined with an account of their own.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClubRole {
    Leader,
    Member,
    Pupil,
}

stored_by_name!(ClubRole);

/// A club, as one of its members may see it.
#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct Club {
    #[serde(skip)]
    pub id: ClubId,
    #[serde(rename = "id")]
    pub public_id: String,
    pub name: String,
    /// The caller's.
    #[sqlx(try_from = "String")]
    pub role: ClubRole,
    /// With which others join. Only leaders are shown it.
    #[schema(required)]
    code: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

/// A leader in child mode is only a member.
fn select_of(user: UserId) -> Sql {
    sql("SELECT k.id, k.public_id, k.name, k.created_at,")
        .push("CASE WHEN c.role = 'leader' AND d.user_id IS NOT NULL THEN 'member' ELSE c.role END")
        .push("AS role, CASE WHEN c.role = 'leader' AND d.user_id IS NULL THEN k.code END AS code")
        .push("FROM club_members c JOIN clubs k ON k.id = c.club_id")
        .push("LEFT JOIN child_modes d ON d.user_id = c.user_id WHERE c.user_id = ?")
        .bind(user)
}

/// The answer for an id that names no club, and for a club that the caller is not in.
pub fn no_such_club() -> Problem {
    Code::NotFound.because("you are in no such club")
}

pub async fn of_member<'a>(
    on: impl Into<DbOrTx<'a>>,
    public_id: &str,
    user: UserId,
) -> Result<Club> {
    let select = select_of(user).push("AND k.public_id = ?").bind(public_id);
    select.optional(on).await?.ok_or_else(no_such_club)
}

/// In the order in which the user joined them.
pub async fn all_of<'a>(on: impl Into<DbOrTx<'a>>, user: UserId) -> sqlx::Result<Vec<Club>> {
    select_of(user).push("ORDER BY c.id").all(on).await
}

/// What a club's code shows to someone who has not joined.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ClubPreview {
    #[serde(skip)]
    pub id: ClubId,
    #[serde(skip)]
    pub public_id: String,
    name: String,
}

pub async fn with_code(db: &Db, typed: &str) -> Result<ClubPreview> {
    let select = sql("SELECT id, public_id, name FROM clubs WHERE code = ?");
    let found = select.bind(text::fold_code(typed)).optional(db).await?;
    found.ok_or_else(|| Code::NotFound.because("no club has this code"))
}

/// The public id of the club that an earlier request with this key made.
pub async fn made_earlier(tx: &mut Tx, key: Option<[u8; 32]>) -> sqlx::Result<Option<String>> {
    Ok(sql("SELECT public_id FROM clubs WHERE request_key = ?").bind(key).column(tx).await?.pop())
}

/// Gives its id and its public id.
pub async fn insert(
    tx: &mut Tx,
    name: &str,
    request_key: Option<[u8; 32]>,
) -> sqlx::Result<(ClubId, String)> {
    let (id, public_id) = (ClubId(random::row_id()), random::id());
    sql("INSERT INTO clubs (id, public_id, name, code, request_key, created_at)")
        .values([[
            id.into(),
            public_id.as_str().into(),
            name.into(),
            random::club_code().into(),
            request_key.into(),
            time::now().into(),
        ]])
        .execute(tx)
        .await?;
    Ok((id, public_id))
}

/// Every change to a club's members holds this lock. Take it before any user's.
pub async fn begin(db: &Db, id: ClubId) -> Result<Tx> {
    let mut tx = db.begin().await?;
    let lock = sql("SELECT id FROM clubs WHERE id = ?").bind(id).for_update();
    lock.optional::<(ClubId,)>(&mut tx).await?.ok_or_else(no_such_club)?;
    Ok(tx)
}

pub async fn rename(tx: &mut Tx, id: ClubId, name: &str) -> sqlx::Result<()> {
    sql("UPDATE clubs SET name = ? WHERE id = ?").bind(name).bind(id).execute(tx).await.map(drop)
}

pub async fn replace_code(tx: &mut Tx, id: ClubId) -> sqlx::Result<()> {
    let update = sql("UPDATE clubs SET code = ? WHERE id = ?");
    update.bind(random::club_code()).bind(id).execute(tx).await.map(drop)
}

/// Its members, log and tournaments go with it.
pub async fn delete(tx: &mut Tx, id: ClubId) -> sqlx::Result<()> {
    sql("DELETE FROM clubs WHERE id = ?").bind(id).execute(tx).await.map(drop)
}
