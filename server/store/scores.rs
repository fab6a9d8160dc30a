//! The `scores` table: how two users have done against each other, over all games. Only settling a
//! match changes it.

use std::collections::BTreeMap;

use match_core::{Ending, Verdict};
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::{MatchId, UserId};
use crate::platform::db::{Db, Tx, sql};

/// Each number of rows is a prepared statement of its own.
const ROWS_IN_A_STATEMENT: usize = 16;

#[derive(Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct Score {
    wins: i64,
    losses: i64,
    draws: i64,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ScoreAgainst {
    user_id: String,
    #[serde(flatten)]
    #[sqlx(flatten)]
    score: Score,
}

/// A match counts between two people if it is on both their records, and they were not partners.
pub async fn add(tx: &mut Tx, endings: &[(MatchId, &Ending)]) -> sqlx::Result<()> {
    // In the order of their keys, so that no two transactions deadlock.
    let mut earned: BTreeMap<(UserId, UserId), Score> = BTreeMap::new();
    endings.iter().for_each(|(_, ending)| count(ending, &mut earned));
    let earned = Vec::from_iter(earned);
    for some in earned.chunks(ROWS_IN_A_STATEMENT) {
        let rows = some.iter().map(|&((user, other), Score { wins, losses, draws })| {
            [user.into(), other.into(), wins.into(), losses.into(), draws.into()]
        });
        let insert =
            sql("INSERT INTO scores (user_id, other_id, wins, losses, draws)").values(rows);
        insert.add_on_conflict(&["wins", "losses", "draws"]).execute(&mut *tx).await?;
    }
    Ok(())
}

fn count(ending: &Ending, earned: &mut BTreeMap<(UserId, UserId), Score>) {
    let counted = ending.seats.iter().filter(|seat| seat.counts);
    let people = counted.filter_map(|seat| seat.user.zip(seat.verdict));
    for (user, verdict) in people.clone() {
        let opponents = people.clone().filter(|&(other, theirs)| {
            user < other && (theirs != verdict || verdict == Verdict::Draw)
        });
        for (other, _) in opponents {
            let score = earned.entry((user, other)).or_default();
            match verdict {
                Verdict::Win => score.wins += 1,
                Verdict::Lose => score.losses += 1,
                Verdict::Draw => score.draws += 1,
            }
        }
    }
}

/// As `user` sees it.
pub async fn between(db: &Db, user: UserId, other: UserId) -> sqlx::Result<Score> {
    let select = sql("SELECT wins, losses, draws FROM scores WHERE user_id = ? AND other_id = ?");
    let stored = select.bind(user.min(other)).bind(user.max(other)).optional(db).await?;
    let Score { wins, losses, draws } = stored.unwrap_or_default();
    let (wins, losses) = if user < other { (wins, losses) } else { (losses, wins) };
    Ok(Score { wins, losses, draws })
}

pub(super) async fn all_of(db: &Db, user: UserId) -> sqlx::Result<Vec<ScoreAgainst>> {
    sql("SELECT u.public_id AS user_id, s.wins, s.losses, s.draws FROM scores s")
        .push("JOIN users u ON u.id = s.other_id AND u.deleted_at IS NULL WHERE s.user_id = ?")
        .push("UNION ALL SELECT u.public_id, s.losses, s.wins, s.draws FROM scores s")
        .push("JOIN users u ON u.id = s.user_id AND u.deleted_at IS NULL WHERE s.other_id = ?")
        .bind(user)
        .bind(user)
        .all(db)
        .await
}
