//! When the matches that are not in memory next need attention. One in memory needs no alarm.

use super::log::journal;
use crate::base::ids::{MatchId, NodeId};
use crate::base::share::Share;
use crate::base::time::{self, Timestamp};
use crate::platform::cluster::FreeMatches;
use crate::platform::db::{Db, Tx, sql};
use crate::store::uptimes;

/// The alarm of a match that was in memory when its node went. It makes up for that as it loads.
pub const AT_ONCE: Timestamp = Timestamp(0);

const WOKEN_IN_A_STATEMENT: usize = 500;

/// The due matches that `node` has, and its share of those that nobody has.
pub async fn due_for_waking(
    db: &Db,
    node: Option<NodeId>,
    share: Share,
    limit: usize,
) -> sqlx::Result<Vec<String>> {
    sql("SELECT m.public_id FROM matches m LEFT JOIN claims c ON c.match_id = m.id")
        .push("WHERE m.wake_at <= ? AND (c.node_id = ? OR (c.node_id IS NULL AND m.id % ? = ?))")
        .push("ORDER BY m.wake_at LIMIT ?")
        .bind(time::now())
        .bind(node)
        .bind(share.of)
        .bind(share.index)
        .bind(limit)
        .column(db)
        .await
}

/// Picks up what a node without Redis had in memory, as that makes no claims.
pub async fn wake_unclaimed(db: &Db) -> sqlx::Result<()> {
    // Read first, so that the matches which other nodes are running are never locked.
    let left: Vec<MatchId> = sql("SELECT m.id FROM matches m")
        .push("LEFT JOIN claims c ON c.match_id = m.id WHERE c.match_id IS NULL")
        .push("AND m.wake_at IS NULL AND m.status IN ('waiting', 'playing', 'paused')")
        .column(db)
        .await?;
    for some in left.chunks(WOKEN_IN_A_STATEMENT) {
        let wake = sql("UPDATE matches SET wake_at = ?, unserved_since = NULL")
            .push("WHERE status <> 'finished' AND id IN");
        wake.bind(AT_ONCE).list(some.iter().copied()).execute(db).await?;
    }
    Ok(())
}

/// Folds the journal of a node that is being retired, and has the others wake its matches.
pub const FREE_MATCHES: FreeMatches = |tx, node| Box::pin(wake_those_claimed_by(tx, node));

async fn wake_those_claimed_by(tx: &mut Tx, node: NodeId) -> sqlx::Result<()> {
    // This waits for the node's commits that are under way, and locks in the order that they do.
    let claims = sql("SELECT epoch FROM claims WHERE node_id = ?").bind(node).for_update();
    claims.column::<i64>(&mut *tx).await?;
    journal::close_those_of(tx, node).await?;
    let last_served = uptimes::last_of(&mut *tx, node).await?;
    sql("UPDATE claims c STRAIGHT_JOIN matches m ON m.id = c.match_id")
        .push("SET m.wake_at = ?, m.unserved_since = ? WHERE c.node_id = ? AND m.status <> 'finished'")
        // One that has not made up for an earlier node's end is still owed the time since then.
        .push("AND (m.wake_at IS NULL OR m.wake_at <> ?)")
        .bind(AT_ONCE)
        .bind(last_served)
        .bind(node)
        .bind(AT_ONCE)
        .execute(tx)
        .await
        .map(drop)
}
