//! Who is in a club.

use std::collections::HashSet;

use match_core::{Avatar, Player};
use serde::Serialize;
use utoipa::ToSchema;

use super::rows::ClubRole;
use crate::base::ids::{ClubId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};
use crate::store::{blocks, users};

/// Of pupils, and again of everyone else.
pub const MOST_IN_A_CLUB: usize = 500;
const MOST_CLUBS_OF_A_USER: i64 = 50;
const IDS_IN_A_STATEMENT: usize = 256;

#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct ClubMember {
    #[serde(skip)]
    pub id: UserId,
    pub user_id: String,
    pub nickname: String,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    pub avatar: Option<String>,
    #[sqlx(try_from = "String")]
    pub role: ClubRole,
    /// The real name of a pupil, or of a former one. Only leaders are shown it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    joined_at: Timestamp,
    #[serde(skip)]
    pub is_banned: bool,
    #[serde(skip)]
    pub has_daily_minutes: bool,
}

impl ClubMember {
    /// A leader has power only over the accounts that the club made.
    pub fn check_is_pupil(&self) -> Result<()> {
        let refusal = || Code::Forbidden.because("the club does not look after this account");
        if self.role == ClubRole::Pupil { Ok(()) } else { Err(refusal().with_reason("not_pupil")) }
    }

    pub fn check_is_no_pupil(&self) -> Result<()> {
        let detail = "hand this pupil to a parent first, or delete the account";
        let refusal = || Code::Forbidden.because(detail).with_reason("pupil");
        if self.role == ClubRole::Pupil { Err(refusal()) } else { Ok(()) }
    }
}

impl From<&ClubMember> for Player {
    fn from(member: &ClubMember) -> Self {
        users::player(member.id, &member.user_id, &member.nickname, member.avatar.as_deref())
    }
}

pub(super) fn select(club: ClubId) -> Sql {
    sql("SELECT u.id, u.public_id AS user_id, u.nickname, u.avatar, c.role, c.name, c.joined_at,")
        .push("u.banned_at IS NOT NULL AS is_banned,")
        .push("d.daily_minutes IS NOT NULL AS has_daily_minutes")
        .push("FROM club_members c JOIN users u ON u.id = c.user_id")
        .push("LEFT JOIN child_modes d ON d.user_id = u.id WHERE c.club_id = ?")
        .bind(club)
}

/// In the order in which they came, which for pupils is that of the pasted list.
pub async fn all<'a>(on: impl Into<DbOrTx<'a>>, club: ClubId) -> sqlx::Result<Vec<ClubMember>> {
    select(club).push("ORDER BY c.id").all(on).await
}

fn no_such_member() -> Problem {
    Code::NotFound.because("the club has no such member")
}

pub async fn one<'a>(
    on: impl Into<DbOrTx<'a>>,
    club: ClubId,
    public_id: &str,
) -> Result<ClubMember> {
    let select = select(club).push("AND u.public_id = ?").bind(public_id);
    select.optional(on).await?.ok_or_else(no_such_member)
}

/// The members with these public ids, in that order and each once.
pub async fn named<'a>(
    on: impl Into<DbOrTx<'a>>,
    club: ClubId,
    public_ids: &[String],
) -> Result<Vec<ClubMember>> {
    if public_ids.is_empty() {
        return Err(Problem::invalid("user_ids", "name at least one").with_reason("too_short"));
    }
    let (mut wanted, mut seen) = (public_ids.to_vec(), HashSet::new());
    wanted.retain(|id| seen.insert(id.clone()));

    let (mut on, mut named) = (on.into(), Vec::new());
    for some in wanted.chunks(IDS_IN_A_STATEMENT) {
        let select = select(club).push("AND u.public_id IN").padded_list(some.iter().cloned());
        let found: Vec<ClubMember> = select.all(on.reborrow()).await?;
        for id in some {
            let member = found.iter().find(|member| member.user_id == *id);
            named.push(member.cloned().ok_or_else(no_such_member)?);
        }
    }
    Ok(named)
}

pub async fn count<'a>(
    on: impl Into<DbOrTx<'a>>,
    club: ClubId,
    roles: &[ClubRole],
) -> sqlx::Result<usize> {
    let count = sql("SELECT COUNT(*) FROM club_members WHERE club_id = ? AND role IN").bind(club);
    Ok(count.list(roles.iter().map(<&str>::from)).number(on).await? as usize)
}

/// The club and the user are locked in `tx`. Someone who is in it already stays as they are.
pub async fn add(tx: &mut Tx, club: ClubId, user: UserId, role: ClubRole) -> Result<()> {
    let own = sql("SELECT club_id FROM club_members WHERE user_id = ?").bind(user);
    let own: Vec<ClubId> = own.column(&mut *tx).await?;
    if own.contains(&club) {
        return Ok(());
    }
    if own.len() as i64 >= MOST_CLUBS_OF_A_USER {
        let detail = format!("a user may be in {MOST_CLUBS_OF_A_USER} clubs; leave one first");
        return Err(Problem::too_many("too_many_clubs", detail));
    }
    if count(&mut *tx, club, &[ClubRole::Leader, ClubRole::Member]).await? >= MOST_IN_A_CLUB {
        let detail = format!("{MOST_IN_A_CLUB} have joined this club, and it takes no more");
        return Err(Problem::invalid("code", detail).with_reason("club_full"));
    }
    sql("INSERT INTO club_members (club_id, user_id, role, joined_at)")
        .values([[club.into(), user.into(), <&str>::from(role).into(), time::now().into()]])
        .execute(tx)
        .await?;
    Ok(())
}

pub async fn set_role(tx: &mut Tx, club: ClubId, user: UserId, role: ClubRole) -> Result<()> {
    let update = sql("UPDATE club_members SET role = ? WHERE club_id = ? AND user_id = ?");
    update.bind(<&str>::from(role)).bind(club).bind(user).execute(&mut *tx).await?;
    check_has_leader(tx, club).await
}

pub async fn remove(tx: &mut Tx, club: ClubId, user: UserId) -> Result<()> {
    let delete = sql("DELETE FROM club_members WHERE club_id = ? AND user_id = ?");
    delete.bind(club).bind(user).execute(&mut *tx).await?;
    check_has_leader(tx, club).await
}

async fn check_has_leader(tx: &mut Tx, club: ClubId) -> Result<()> {
    if count(tx, club, &[ClubRole::Leader]).await? > 0 { Ok(()) } else { Err(last_leader()) }
}

pub fn last_leader() -> Problem {
    let detail = "a club needs a leader; make someone else one first, or close the club";
    Code::Forbidden.because(detail).with_reason("last_leader")
}

/// With or without child mode.
pub async fn clubs_led_by(db: &Db, user: UserId) -> sqlx::Result<Vec<ClubId>> {
    let led = sql("SELECT club_id FROM club_members WHERE user_id = ? AND role = 'leader'");
    led.bind(user).column(db).await
}

/// Whether two users are pupils of one club, and no block or ban stands between them.
pub async fn are_classmates(db: &Db, one: UserId, other: UserId) -> sqlx::Result<bool> {
    let both = sql("SELECT COUNT(*) FROM club_members a JOIN club_members b")
        .push("ON b.club_id = a.club_id AND b.role = 'pupil' JOIN users u ON u.id = b.user_id")
        .push("WHERE a.role = 'pupil' AND a.user_id = ? AND b.user_id = ? AND u.banned_at IS NULL");
    Ok(one != other
        && both.bind(one).bind(other).number(db).await? > 0
        && !blocks::any_among(db, &[one, other]).await?)
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct MyMembership {
    club: String,
    club_name: String,
    #[sqlx(try_from = "String")]
    role: ClubRole,
    /// What the club's leaders know me as, if they made my account.
    #[schema(required)]
    name: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    joined_at: Timestamp,
}

pub async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<MyMembership>> {
    let select =
        sql("SELECT k.public_id AS club, k.name AS club_name, c.role, c.name, c.joined_at")
            .push("FROM club_members c JOIN clubs k ON k.id = c.club_id")
            .push("WHERE c.user_id = ? ORDER BY c.id");
    select.bind(user).all(db).await
}
