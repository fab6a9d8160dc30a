//! The accounts that a club makes: their sign-in codes, and handing one to a parent. The club is
//! locked in each transaction here.

use std::time::Duration;

use super::members::{self, ClubMember, MOST_IN_A_CLUB};
use super::rows::ClubRole;
use crate::base::ids::{ClubId, UserId};
use crate::base::problem::{Problem, Result};
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};
use crate::platform::secret_token;
use crate::store::generated_users::{self, Looks};
use crate::store::{child_modes, credentials, sessions};

/// A slip of paper may lie in a school bag for a while.
const HAND_OVER_LASTS: Duration = DAY.saturating_mul(30);

/// The three lists are in step.
pub struct NewPupils<'a> {
    pub names: &'a [String],
    pub looks: &'a [Looks],
    pub code_hashes: &'a [[u8; 32]],
    pub request_key: Option<[u8; 32]>,
}

pub async fn check_room<'a>(on: impl Into<DbOrTx<'a>>, club: ClubId, more: usize) -> Result<()> {
    let present = members::count(on, club, &[ClubRole::Pupil]).await?;
    if present + more <= MOST_IN_A_CLUB {
        return Ok(());
    }
    let detail = format!("a club may have {MOST_IN_A_CLUB} pupils, and this one has {present}");
    Err(Problem::invalid("names", detail).with_reason("club_full"))
}

/// Gives their public ids in order.
pub async fn insert(tx: &mut Tx, club: ClubId, new: &NewPupils<'_>) -> Result<Vec<String>> {
    check_room(&mut *tx, club, new.names.len()).await?;
    let (accounts, now) = (generated_users::insert(tx, new.looks).await?, time::now());
    let (ids, public_ids): (Vec<UserId>, Vec<String>) = accounts.into_iter().unzip();
    child_modes::begin_without_pin(tx, &ids).await?;
    let rows = ids.iter().enumerate().map(|(index, &user)| {
        [
            club.into(),
            user.into(),
            <&str>::from(ClubRole::Pupil).into(),
            now.into(),
            new.names[index].as_str().into(),
            new.code_hashes[index].into(),
            new.request_key.into(),
        ]
    });
    let insert = sql("INSERT INTO club_members")
        .push("(club_id, user_id, role, joined_at, name, code_hash, request_key)");
    insert.values(rows).execute(tx).await?;
    Ok(public_ids)
}

/// The pupils whom an earlier request with this key made.
pub async fn made_earlier(
    tx: &mut Tx,
    club: ClubId,
    request_key: Option<[u8; 32]>,
) -> sqlx::Result<Vec<ClubMember>> {
    let select = members::select(club).push("AND c.role = 'pupil' AND c.request_key = ?");
    select.bind(request_key).push("ORDER BY c.id").all(tx).await
}

/// Whoever got in with an old code is out. Close their sockets once this has committed.
pub async fn replace_codes(tx: &mut Tx, new: &[(UserId, [u8; 32])]) -> sqlx::Result<()> {
    let pupils: Vec<UserId> = new.iter().map(|&(pupil, _)| pupil).collect();
    sql("UPDATE club_members SET code_hash =")
        .case("user_id", new.iter().copied())
        .push("WHERE role = 'pupil' AND user_id IN")
        .list(pupils.iter().copied())
        .execute(&mut *tx)
        .await?;
    sessions::end_all_of(tx, &pupils).await
}

pub async fn with_code(db: &Db, hash: [u8; 32]) -> sqlx::Result<Option<UserId>> {
    Ok(select_with_code(hash).column(db).await?.pop())
}

/// Holds the code until the transaction ends, so that its replacement ends a new session too.
pub async fn lock_code(tx: &mut Tx, hash: [u8; 32]) -> sqlx::Result<Option<UserId>> {
    Ok(select_with_code(hash).for_update().column(tx).await?.pop())
}

fn select_with_code(hash: [u8; 32]) -> Sql {
    sql("SELECT user_id FROM club_members WHERE code_hash = ?").bind(hash)
}

pub async fn rename(tx: &mut Tx, pupil: UserId, name: &str) -> sqlx::Result<()> {
    let update = sql("UPDATE club_members SET name = ? WHERE role = 'pupil' AND user_id = ?");
    update.bind(name).bind(pupil).execute(tx).await.map(drop)
}

/// Gives the token of a link for a parent, and when it lapses. An earlier link stops working.
pub async fn offer_hand_over(tx: &mut Tx, pupil: UserId) -> sqlx::Result<(String, Timestamp)> {
    let (token, until) = (secret_token::draw(), time::now() + HAND_OVER_LASTS);
    sql("UPDATE club_members SET hand_over_hash = ?, hand_over_until = ?")
        .push("WHERE role = 'pupil' AND user_id = ?")
        .bind(secret_token::hash(&token))
        .bind(until)
        .bind(pupil)
        .execute(tx)
        .await?;
    Ok((token, until))
}

#[derive(sqlx::FromRow)]
pub struct HandOver {
    pub club_id: ClubId,
    pub user_id: UserId,
    /// Whether a parent has used the link already.
    pub is_done: bool,
}

pub async fn hand_over_with<'a>(on: impl Into<DbOrTx<'a>>, token: &str) -> Result<HandOver> {
    let select = sql("SELECT club_id, user_id, role <> 'pupil' AS is_done FROM club_members")
        .push("WHERE hand_over_hash = ? AND hand_over_until > ?");
    let found = select.bind(secret_token::hash(token)).bind(time::now()).optional(on).await?;
    found.ok_or_else(spent_link)
}

pub fn spent_link() -> Problem {
    let detail = "this link has been used, replaced or has expired; ask the club's leader";
    Problem::invalid("token", detail).with_reason("expired")
}

/// The child stays in the club as a member. Close their sockets once this has committed.
pub async fn hand_over(
    tx: &mut Tx,
    pupil: UserId,
    password_hash: String,
    pin_hash: String,
) -> sqlx::Result<()> {
    let update = sql("UPDATE club_members SET role = 'member', code_hash = NULL")
        .push("WHERE role = 'pupil' AND user_id = ?");
    update.bind(pupil).execute(&mut *tx).await?;
    credentials::set_password(tx, pupil, password_hash, None).await?;
    child_modes::set_pin(tx, pupil, pin_hash).await
}

pub async fn all(db: &Db, club: ClubId) -> sqlx::Result<Vec<ClubMember>> {
    members::select(club).push("AND c.role = 'pupil' ORDER BY c.id").all(db).await
}
