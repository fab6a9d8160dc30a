//! The `nodes` table. Leases go by the database's clock, so the nodes' own play no part.

use std::time::Instant;

use super::{NodeId, lease};
use crate::db::{Db, Sql, sql};
use crate::hub::Share;
use crate::matches;

const NOW_MS: &str = "CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)";

#[derive(Clone, Copy, PartialEq, sqlx::FromRow)]
pub struct Member {
    pub id: NodeId,
    pub stint: i64,
    pub has_redis: bool,
}

#[derive(Default)]
pub struct Roster {
    /// By id.
    pub members: Vec<Member>,
    asked_at: Option<Instant>,
}

impl Roster {
    pub async fn read(db: &Db) -> sqlx::Result<Self> {
        let asked_at = Some(Instant::now());
        let members = sql("SELECT id, stint, has_redis FROM nodes ORDER BY id").all(db).await?;
        Ok(Self { members, asked_at })
    }

    pub fn stint_of(&self, node: NodeId) -> Option<u32> {
        self.members.iter().find(|member| member.id == node).map(|member| member.stint as u32)
    }

    pub fn has_moved_on(&self, node: NodeId, stint: u32, heard_at: Instant) -> bool {
        match self.stint_of(node) {
            Some(listed) => listed > stint,
            // It may be too new to be listed.
            None => self.asked_at > Some(heard_at),
        }
    }

    pub fn share_of(&self, node: NodeId) -> Option<Share> {
        let index = self.members.iter().position(|member| member.id == node)?;
        Some(Share { index, of: self.members.len() })
    }
}

/// False if the node has no row, and so no matches either.
pub async fn renew(db: &Db, member: Member) -> sqlx::Result<bool> {
    let update = with_lease(sql("UPDATE nodes SET"), member).push("WHERE id = ?").bind(member.id);
    Ok(update.execute(db).await?.rows == 1)
}

pub async fn enrol(db: &Db, member: Member) -> sqlx::Result<()> {
    let insert = sql("INSERT INTO nodes SET id = ?,").bind(member.id);
    with_lease(insert, member).execute(db).await.map(drop)
}

fn with_lease(statement: Sql, member: Member) -> Sql {
    let statement = statement.push("stint = ?, has_redis = ?, lease_until = ? +").push(NOW_MS);
    statement.bind(member.stint).bind(member.has_redis).bind(lease::LENGTH.as_millis() as i64)
}

pub async fn expired(db: &Db) -> sqlx::Result<Vec<NodeId>> {
    sql("SELECT id FROM nodes WHERE lease_until <").push(NOW_MS).column(db).await
}

#[derive(PartialEq)]
pub enum Retire {
    IfExpired,
    Regardless,
}

/// Removes a node, and frees its matches for the others. False if there was nothing to remove.
pub async fn retire(db: &Db, node: NodeId, when: Retire) -> sqlx::Result<bool> {
    let mut tx = db.begin().await?;
    let mut lock = sql("SELECT id FROM nodes WHERE id = ?").bind(node);
    if when == Retire::IfExpired {
        lock = lock.push("AND lease_until <").push(NOW_MS);
    }
    if lock.for_update().column::<NodeId>(&mut tx).await?.is_empty() {
        return Ok(false);
    }
    matches::wake_those_claimed_by(&mut tx, node).await?;
    // Its claims go with it.
    sql("DELETE FROM nodes WHERE id = ?").bind(node).execute(&mut tx).await?;
    tx.commit().await.map(|()| true)
}

/// A node without Redis takes everything over as it starts.
pub async fn dismiss_all(db: &Db) -> sqlx::Result<()> {
    let nodes = sql("DELETE FROM nodes").execute(db).await?.rows;
    if nodes > 0 {
        tracing::warn!(nodes, "took over from nodes with REDIS_URL; stop any that still run");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_node_that_is_newer_than_the_roster_has_not_moved_on() {
        let (listed, unlisted, now) = (NodeId(1), NodeId(2), Instant::now());
        let members = vec![Member { id: listed, stint: 3, has_redis: true }];
        let roster = Roster { members, asked_at: Some(now + Duration::from_secs(1)) };
        let by_stint = [2, 3, 4].map(|stint| roster.has_moved_on(listed, stint, now));
        assert_eq!(by_stint, [true, false, false]);
        assert!(roster.has_moved_on(unlisted, 1, now));
        assert!(!roster.has_moved_on(unlisted, 1, now + Duration::from_secs(2)));
    }
}
