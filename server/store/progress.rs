//! The `progress` table: a user's stars for rungs, lessons and puzzles. They only ever rise, so
//! devices can send theirs in any order, and again.

use std::collections::HashMap;

use game_core::GameId;
use match_core::{Ending, schemas};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{DbOrTx, Tx, sql};

/// Several times all the rungs, lessons and puzzles that there are.
const MOST_ITEMS: usize = 5_000;

// The names are a stored format.
/// What stars were earned for.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames, ToSchema)]
#[strum(serialize_all = "snake_case")]
#[schema(rename_all = "snake_case")]
pub enum ProgressKind {
    Rung,
    Lesson,
    Puzzle,
}

/// Stars that may be more than the user has.
pub struct Earned {
    pub game: GameId,
    pub kind: ProgressKind,
    pub item: String,
    pub stars: u8,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Progress {
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[schema(value_type = ProgressKind)]
    kind: String,
    #[serde(rename = "id")]
    item: String,
    stars: i64,
    /// When the server first heard of that many.
    #[schema(value_type = String, format = DateTime)]
    earned_at: Timestamp,
}

pub async fn of_user<'a>(on: impl Into<DbOrTx<'a>>, user: UserId) -> sqlx::Result<Vec<Progress>> {
    let select = sql("SELECT * FROM progress WHERE user_id = ? ORDER BY game, kind, item");
    select.bind(user).all(on).await
}

/// Takes what a device has sent. `user` is locked in `tx`.
pub async fn merge(tx: &mut Tx, user: UserId, mut sent: Vec<Earned>) -> Result<()> {
    let stored = of_user(&mut *tx, user).await?;
    let stars: HashMap<_, _> =
        stored.iter().map(|it| ((&*it.game, &*it.kind, &*it.item), it.stars)).collect();
    let stars_for = |it: &Earned| stars.get(&(it.game.name(), it.kind.into(), &*it.item)).copied();
    sent.retain(|it| stars_for(it) < Some(it.stars.into()));
    let new: Vec<&Earned> = sent.iter().filter(|it| stars_for(it).is_none()).collect();
    if stored.len() + new.len() > MOST_ITEMS {
        let detail = format!("a user may have stars for {MOST_ITEMS} items");
        return Err(Problem::invalid("items", detail).with_reason("too_long"));
    }
    if !new.is_empty() {
        insert(tx, user, &new).await?;
    }
    // A statement for each item would keep moves from SQLite's writer for too long.
    let likeness = |it: &Earned| (it.game.name(), <&str>::from(it.kind), it.stars);
    sent.retain(|it| stars_for(it).is_some());
    sent.sort_by_key(likeness);
    for alike in sent.chunk_by(|one, next| likeness(one) == likeness(next)) {
        raise(tx, user, alike).await?;
    }
    Ok(())
}

/// Gives the winner of a match against the ladder their stars.
pub async fn reward(tx: &mut Tx, ending: &Ending) -> sqlx::Result<()> {
    let won = ending.ladder.filter(|ladder| ladder.stars > 0);
    let Some((ladder, user)) = won.zip(ending.seats.iter().find_map(|seat| seat.user)) else {
        return Ok(());
    };
    let (kind, item) = (ProgressKind::Rung, ladder.level.name().to_owned());
    let earned = Earned { game: ending.game, kind, item, stars: ladder.stars };
    insert(tx, user, &[&earned]).await?;
    raise(tx, user, &[earned]).await
}

async fn insert(tx: &mut Tx, user: UserId, new: &[&Earned]) -> sqlx::Result<()> {
    let now = time::now();
    let rows = new.iter().map(|it| {
        let (kind, stars) = (<&str>::from(it.kind), i64::from(it.stars));
        [
            user.into(),
            it.game.name().into(),
            kind.into(),
            it.item.as_str().into(),
            stars.into(),
            now.into(),
        ]
    });
    let insert = sql("INSERT INTO progress (user_id, game, kind, item, stars, earned_at)");
    insert.values(rows).keep_on_conflict("user_id").execute(tx).await.map(drop)
}

/// They differ only in their items.
async fn raise(tx: &mut Tx, user: UserId, alike: &[Earned]) -> sqlx::Result<()> {
    let earned = &alike[0];
    sql("UPDATE progress SET stars = ?, earned_at = ?")
        .push("WHERE user_id = ? AND game = ? AND kind = ? AND stars < ? AND item IN")
        .bind(i64::from(earned.stars))
        .bind(time::now())
        .bind(user)
        .bind(earned.game.name())
        .bind(<&str>::from(earned.kind))
        .bind(i64::from(earned.stars))
        .padded_list(alike.iter().map(|it| it.item.as_str()))
        .execute(tx)
        .await
        .map(drop)
}
