//! Which node has a match. A claim ends when its node releases it or is retired, and every commit
//! first locks its claims, so none can land after that.

use super::load::LoadError;
use super::update::MatchUpdate;
use crate::base::ids::{Epoch, MatchId, NodeId};
use crate::platform::db::{self, Db, Tx, sql};

const LOCKED_AT_ONCE: usize = 256;
const TRIES: usize = 4;

pub enum Claim {
    Ours(Epoch),
    Theirs(NodeId),
}

/// Claims the match for `node`, unless another has.
pub async fn claim(db: &Db, public_id: &str, node: NodeId) -> Result<Claim, LoadError> {
    let mut tries = 0;
    loop {
        let found = sql("SELECT m.id, c.epoch, c.node_id FROM matches m")
            .push("LEFT JOIN claims c ON c.match_id = m.id WHERE m.public_id = ?")
            .bind(public_id);
        let (id, epoch, owner): (MatchId, Option<Epoch>, Option<NodeId>) =
            found.optional(db).await?.ok_or(LoadError::NotFound)?;
        match epoch.zip(owner) {
            Some((epoch, owner)) if owner == node => return Ok(Claim::Ours(epoch)),
            Some((_, owner)) => return Ok(Claim::Theirs(owner)),
            None => tries += 1,
        }
        let insert = sql("INSERT INTO claims (match_id, node_id) VALUES (?, ?)");
        match insert.bind(id).bind(node).execute(db).await {
            Ok(inserted) => return Ok(Claim::Ours(Epoch(inserted.id))),
            // Another node was quicker. With three in the race, MySQL may call it a deadlock.
            Err(error)
                if tries < TRIES
                    && (db::is_duplicate(&error, "match_id") || db::is_deadlock(&error)) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

pub async fn is_anothers(db: &Db, public_id: &str, node: NodeId) -> sqlx::Result<bool> {
    let others = sql("SELECT COUNT(*) FROM claims c JOIN matches m ON m.id = c.match_id")
        .push("WHERE m.public_id = ? AND c.node_id <> ?");
    Ok(others.bind(public_id).bind(node).number(db).await? > 0)
}

/// Locks the claims of `updates`, and names a match whose claim has gone.
pub async fn first_lost(
    tx: &mut Tx,
    updates: &[(MatchId, &MatchUpdate)],
) -> sqlx::Result<Option<MatchId>> {
    let claimed = updates.iter().filter_map(|&(id, update)| Some((update.epoch?, id)));
    let mut claimed: Vec<(Epoch, MatchId)> = claimed.collect();
    claimed.sort_unstable_by_key(|&(epoch, _)| epoch);
    for some in claimed.chunks(LOCKED_AT_ONCE) {
        // Without the hint, MySQL would scan and lock a table that is not much longer than the list.
        let standing = sql("SELECT epoch FROM claims FORCE INDEX (PRIMARY) WHERE epoch IN");
        let standing = standing.padded_list(some.iter().map(|&(epoch, _)| epoch)).for_update();
        let standing: Vec<Epoch> = standing.column(&mut *tx).await?;
        if standing.len() < some.len() {
            return Ok(some.iter().find(|(epoch, _)| !standing.contains(epoch)).map(|&(_, id)| id));
        }
    }
    Ok(None)
}

pub async fn release(tx: &mut Tx, epoch: Epoch) -> sqlx::Result<()> {
    sql("DELETE FROM claims WHERE epoch = ?").bind(epoch).execute(tx).await.map(drop)
}
