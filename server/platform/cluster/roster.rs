//! The `nodes` table. Leases go by the database's clock, so the nodes' own play no part.

use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use match_core::LOG_FORMAT;

use super::lease;
use crate::base::ids::NodeId;
use crate::base::share::Share;
use crate::platform::db::{Db, Sql, Tx, sql};

const NOW_MS: &str = "CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)";

#[derive(Clone, Copy, PartialEq, sqlx::FromRow)]
pub struct Member {
    pub id: NodeId,
    pub generation: i64,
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
        let members =
            sql("SELECT id, stint AS generation, has_redis FROM nodes ORDER BY id").all(db).await?;
        Ok(Self { members, asked_at })
    }

    pub fn generation_of(&self, node: NodeId) -> Option<u32> {
        self.members.iter().find(|member| member.id == node).map(|member| member.generation as u32)
    }

    pub fn has_moved_on(&self, node: NodeId, generation: u32, heard_at: Instant) -> bool {
        match self.generation_of(node) {
            Some(listed) => listed > generation,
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

pub async fn insert(db: &Db, member: Member) -> sqlx::Result<()> {
    let insert =
        sql("INSERT INTO nodes SET id = ?, log_format = ?,").bind(member.id).bind(LOG_FORMAT);
    with_lease(insert, member).execute(db).await.map(drop)
}

fn with_lease(statement: Sql, member: Member) -> Sql {
    let statement = statement.push("stint = ?, has_redis = ?, lease_until = ? +").push(NOW_MS);
    statement.bind(member.generation).bind(member.has_redis).bind(lease::LENGTH.as_millis() as i64)
}

/// How many nodes hold a lease and could not read the logs that this one writes.
pub async fn count_older(db: &Db) -> sqlx::Result<i64> {
    let older = sql("SELECT COUNT(*) FROM nodes WHERE log_format < ? AND lease_until >=");
    older.push(NOW_MS).bind(LOG_FORMAT).number(db).await
}

pub async fn expired(db: &Db) -> sqlx::Result<Vec<NodeId>> {
    sql("SELECT id FROM nodes WHERE lease_until <").push(NOW_MS).column(db).await
}

#[derive(PartialEq)]
pub enum Retire {
    IfExpired,
    Regardless,
}

/// Frees a node's matches for the others, in the transaction that retires it.
pub type FreeMatches = for<'a> fn(&'a mut Tx, NodeId) -> BoxFuture<'a, sqlx::Result<()>>;

/// Removes a node, and frees its matches for the others. False if there was nothing to remove.
pub async fn retire(
    db: &Db,
    node: NodeId,
    when: Retire,
    free_matches: FreeMatches,
) -> sqlx::Result<bool> {
    let mut tx = db.begin().await?;
    let mut lock = sql("SELECT id FROM nodes WHERE id = ?").bind(node);
    if when == Retire::IfExpired {
        lock = lock.push("AND lease_until <").push(NOW_MS);
    }
    if lock.for_update().column::<NodeId>(&mut tx).await?.is_empty() {
        return Ok(false);
    }
    free_matches(&mut tx, node).await?;
    // Its claims go with it.
    sql("DELETE FROM nodes WHERE id = ?").bind(node).execute(&mut tx).await?;
    tx.commit().await.map(|()| true)
}

/// A node without Redis takes everything over as it starts. It waits until the leases of any dead
/// nodes have run out, and gives false if some node keeps its own.
pub async fn remove_all_nodes(db: &Db) -> sqlx::Result<bool> {
    if matches!(db, Db::Sqlite { .. }) {
        return Ok(true);
    }
    let give_up_at = Instant::now() + lease::LENGTH + Duration::from_secs(1);
    while sql("SELECT COUNT(*) FROM nodes WHERE lease_until >=").push(NOW_MS).number(db).await? > 0
    {
        if Instant::now() > give_up_at {
            return Ok(false);
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    sql("DELETE FROM nodes").execute(db).await.map(|_| true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_that_is_newer_than_the_roster_has_not_moved_on() {
        let (listed, unlisted, now) = (NodeId(1), NodeId(2), Instant::now());
        let members = vec![Member { id: listed, generation: 3, has_redis: true }];
        let roster = Roster { members, asked_at: Some(now + Duration::from_secs(1)) };
        let by_generation =
            [2, 3, 4].map(|generation| roster.has_moved_on(listed, generation, now));
        assert_eq!(by_generation, [true, false, false]);
        assert!(roster.has_moved_on(unlisted, 1, now));
        assert!(!roster.has_moved_on(unlisted, 1, now + Duration::from_secs(2)));
    }
}
