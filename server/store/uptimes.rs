//! The `uptimes` table: when any server could take moves. A match that was not in memory during an
//! outage learns of it here.

use std::time::Duration;

use match_core::{Match, Outage};

use super::trusted_time;
use crate::base::ids::NodeId;
use crate::base::time::{self, DAY, Timestamp};
use crate::platform::db::{Db, DbOrTx, sql};

/// A running server lengthens its row this often, so the start of a crash is known as closely.
pub const EXTEND_EVERY: Duration = Duration::from_secs(1);
/// A row that has not grown for longer has ended.
pub const LONGEST_GAP: Duration = Duration::from_secs(3);
/// Far longer than any turn.
const KEPT_FOR: Duration = DAY.saturating_mul(90);

/// Gives the id of a new row.
pub async fn begin(db: &Db, node: Option<NodeId>, now: Timestamp) -> sqlx::Result<i64> {
    let too_old = trusted_time::read(db).await? - KEPT_FOR;
    // The sum keeps MySQL off the index, where this could deadlock with another node's `extend`.
    sql("DELETE FROM uptimes WHERE ended_at + 0 < ?").bind(too_old).execute(db).await?;
    let insert = sql("INSERT INTO uptimes (node_id, began_at, ended_at)");
    Ok(insert.values([[node.into(), now.into(), now.into()]]).execute(db).await?.id)
}

pub async fn extend(db: &Db, id: i64, now: Timestamp) -> sqlx::Result<()> {
    sql("UPDATE uptimes SET ended_at = ? WHERE id = ?").bind(now).bind(id).execute(db).await?;
    Ok(())
}

/// When the node is last known to have served.
pub async fn last_of<'a>(
    on: impl Into<DbOrTx<'a>>,
    node: NodeId,
) -> sqlx::Result<Option<Timestamp>> {
    let newest = sql("SELECT ended_at FROM uptimes WHERE node_id = ? ORDER BY id DESC LIMIT 1");
    Ok(newest.bind(node).column(on).await?.pop())
}

/// Tells a match that has just been rebuilt of the times in its present turn when no server ran.
pub async fn note_outages(db: &Db, state: &mut Match) -> sqlx::Result<()> {
    let Some(since) = state.counts_outages_since() else {
        return Ok(());
    };
    let now = time::now();
    let uptimes =
        sql("SELECT began_at, ended_at FROM uptimes WHERE ended_at >= ? AND began_at <= ?");
    let uptimes = uptimes.bind(since).bind(now).push("ORDER BY began_at").all(db).await?;
    gaps(&uptimes, since, now).into_iter().for_each(|outage| state.note_outage(outage));
    Ok(())
}

/// `uptimes` are in the order of their beginnings, and overlap where several nodes ran.
fn gaps(uptimes: &[(Timestamp, Timestamp)], since: Timestamp, now: Timestamp) -> Vec<Outage> {
    let (mut gaps, mut served_until) = (Vec::new(), since);
    for &(began_at, ended_at) in uptimes {
        if began_at > served_until {
            gaps.push(Outage { from: served_until, until: began_at });
        }
        served_until = served_until.max(ended_at);
    }
    if now.since(served_until) > LONGEST_GAP {
        gaps.push(Outage { from: served_until, until: now });
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_is_what_no_node_covers() {
        let at = |second: i64| Timestamp(second * 1000);
        let uptimes = [(5, 30), (10, 20), (25, 40), (41, 50)].map(|(from, to)| (at(from), at(to)));
        let found = |since, now| -> Vec<(i64, i64)> {
            let gaps = gaps(&uptimes, at(since), at(now));
            gaps.iter().map(|gap| (gap.from.0 / 1000, gap.until.0 / 1000)).collect()
        };
        assert_eq!(found(8, 51), [(40, 41)]);
        assert_eq!(found(0, 60), [(0, 5), (40, 41), (50, 60)]);
    }
}
