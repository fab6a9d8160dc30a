//! Users who are made many at once, under names that the server has made up.

use std::collections::HashMap;

use match_core::Avatar;

use super::users::{self, Role};
use crate::base::fields::Nickname;
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::base::{random, time};
use crate::platform::db::{self, Db, Tx, sql};

pub struct Looks {
    pub nickname: Nickname,
    pub avatar: Avatar,
}

/// Those whose nicknames look like nobody's.
pub async fn free_among(db: &Db, mut looks: Vec<Looks>) -> sqlx::Result<Vec<Looks>> {
    if looks.is_empty() {
        return Ok(looks);
    }
    let select = sql("SELECT skeleton FROM users WHERE skeleton IN");
    let select = select.padded_list(looks.iter().map(|it| it.nickname.skeleton));
    let taken: Vec<Vec<u8>> = select.column(db).await?;
    looks.retain(|it| !taken.iter().any(|skeleton| *skeleton == it.nickname.skeleton));
    Ok(looks)
}

/// They count as registered, but have no password. It gives their ids and public ids in order.
pub(super) async fn insert(tx: &mut Tx, looks: &[Looks]) -> Result<Vec<(UserId, String)>> {
    let (now, public_ids) = (time::now(), Vec::from_iter(looks.iter().map(|_| random::id())));
    let rows = looks.iter().zip(&public_ids).map(|(Looks { nickname, avatar }, public_id)| {
        [
            public_id.as_str().into(),
            nickname.shown.as_str().into(),
            nickname.key.as_str().into(),
            nickname.skeleton.into(),
            <&str>::from(avatar).into(),
            <&str>::from(Role::Player).into(),
            now.into(),
            now.into(),
        ]
    });
    let insert = sql("INSERT INTO users (public_id, nickname, nickname_key, skeleton, avatar,")
        .push("role, created_at, registered_at)");
    insert.values(rows).execute(&mut *tx).await.map_err(|error| {
        // Two lists that share two names may each be waiting for the other.
        if db::is_deadlock(&error) {
            users::nickname_taken()
        } else {
            users::explain_duplicate(error)
        }
    })?;
    // MySQL does not promise that the ids of one statement follow each other.
    let select = sql("SELECT public_id, id FROM users WHERE public_id IN");
    let select = select.padded_list(public_ids.iter().map(String::as_str));
    let ids: HashMap<String, UserId> = select.all(tx).await?.into_iter().collect();
    Ok(public_ids.into_iter().map(|public_id| (ids[&public_id], public_id)).collect())
}
