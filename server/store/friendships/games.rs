//! The matches at which friends sit, and who may watch them.

use std::collections::HashMap;

use crate::base::ids::{MatchId, UserId};
use crate::platform::db::{Db, Tx, sql};
use crate::store::users::User;

/// Someone at a table, as one viewer stands with them.
#[derive(sqlx::FromRow)]
struct Seated {
    match_id: MatchId,
    user_id: UserId,
    is_friend: bool,
    is_child: bool,
    is_blocked: bool,
    friends_may_watch: bool,
}

impl Seated {
    fn invites_viewer(&self) -> bool {
        self.is_friend && self.friends_may_watch
    }

    /// Watching must not lead a child to a stranger, or a stranger to a child.
    fn rules_out(&self, viewer: &User) -> bool {
        let is_stranger = !self.is_friend && self.user_id != viewer.id;
        self.is_blocked || (is_stranger && (self.is_child || viewer.child_mode))
    }
}

/// Those of `friends` who are playing, each with the match's public id if `viewer` may watch it.
pub async fn games_in_progress(
    db: &Db,
    viewer: &User,
    friends: &[UserId],
) -> sqlx::Result<HashMap<UserId, Option<String>>> {
    if friends.is_empty() {
        return Ok(HashMap::new());
    }
    // A match that was left half played, or that waits for days, has an alarm instead of a task.
    let rows: Vec<(UserId, MatchId, String)> = sql("SELECT s.user_id, m.id, m.public_id")
        .push("FROM match_seats s JOIN matches m ON m.id = s.match_id WHERE s.points IS NULL")
        .push("AND m.status = 'playing' AND m.wake_at IS NULL AND s.user_id IN")
        .padded_list(friends.iter().copied())
        .push("ORDER BY m.id")
        .all(db)
        .await?;
    let newest: HashMap<UserId, (MatchId, String)> =
        rows.into_iter().map(|(friend, id, public_id)| (friend, (id, public_id))).collect();
    let ids: Vec<MatchId> = newest.values().map(|(id, _)| *id).collect();
    let seated = seated_at(db, viewer.id, &ids).await?;
    let show = |(friend, (id, public_id)): (UserId, (MatchId, String))| {
        let table = || seated.iter().filter(|it| it.match_id == id);
        let may_watch = table().any(|it| it.user_id == friend && it.invites_viewer())
            && !table().any(|it| it.rules_out(viewer));
        (friend, may_watch.then_some(public_id))
    };
    Ok(newest.into_iter().map(show).collect())
}

/// Whether the match has begun, only friends of the child sit at it, and one of them allows it.
pub async fn child_may_watch(db: &Db, child: &User, id: MatchId) -> sqlx::Result<bool> {
    // Asked first, since a stranger may yet sit down at a table that waits.
    let begun = sql("SELECT COUNT(*) FROM matches WHERE id = ? AND status <> 'waiting'");
    if begun.bind(id).number(db).await? == 0 {
        return Ok(false);
    }
    let table = seated_at(db, child.id, &[id]).await?;
    Ok(table.iter().any(Seated::invites_viewer) && !table.iter().any(|it| it.rules_out(child)))
}

async fn seated_at(db: &Db, viewer: UserId, ids: &[MatchId]) -> sqlx::Result<Vec<Seated>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    sql("SELECT s.match_id, s.user_id, EXISTS (SELECT 1 FROM friendships f WHERE f.user_id = ?")
        .push("AND f.other_id = s.user_id AND f.status = 'friend') AS is_friend,")
        .push("EXISTS (SELECT 1 FROM child_modes c WHERE c.user_id = s.user_id) AS is_child,")
        .push("EXISTS (SELECT 1 FROM blocks b WHERE (b.user_id = ? AND b.blocked_id = s.user_id)")
        .push("OR (b.user_id = s.user_id AND b.blocked_id = ?)) AS is_blocked,")
        .push("EXISTS (SELECT 1 FROM friend_settings w WHERE w.user_id = s.user_id")
        .push("AND w.friends_may_watch = TRUE) AS friends_may_watch")
        .push("FROM match_seats s WHERE s.user_id IS NOT NULL AND s.match_id IN")
        .bind(viewer)
        .bind(viewer)
        .bind(viewer)
        .padded_list(ids.iter().copied())
        .all(db)
        .await
}

/// Whether both have sat at a table that came from neither the queue nor the lobby.
pub(super) async fn have_shared_private_table(
    tx: &mut Tx,
    one: UserId,
    other: UserId,
) -> sqlx::Result<bool> {
    let shared =
        sql("SELECT m.id FROM match_seats a JOIN match_seats b ON b.match_id = a.match_id")
            .push("JOIN matches m ON m.id = a.match_id WHERE a.user_id = ? AND b.user_id = ?")
            .push("AND m.public = FALSE AND m.created_by IS NOT NULL LIMIT 1");
    Ok(shared.bind(one).bind(other).optional::<(MatchId,)>(tx).await?.is_some())
}
