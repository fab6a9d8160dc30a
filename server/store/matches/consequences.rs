//! What follows from the entries of many matches, in the transaction that stores those. What busy
//! servers do all the time, which is to start, end and rematch, takes a few statements for a batch.

use std::collections::BTreeSet;

use game_core::Seat;
use match_core::{Attendance, Status};
use serde_json::json;

use super::create::BATCH;
use super::seats::{self, SeatingError};
use super::update::MatchUpdate;
use super::write_error::WriteError;
use super::{claims, create, endings, notices};
use crate::base::ids::MatchId;
use crate::base::time::Timestamp;
use crate::platform::db::{Tx, sql};
use crate::store::{cards, leavers, tickets};

pub async fn write(tx: &mut Tx, updates: &[(MatchId, &MatchUpdate)]) -> Result<(), WriteError> {
    // Everyone locks users in the same order, so that no two transactions deadlock.
    let card_holders = updates.iter().flat_map(|(_, update)| update.change.card_holders());
    for user in card_holders.collect::<BTreeSet<_>>() {
        cards::lock(tx, user).await?;
    }
    let (mut started, mut ended, mut rematches) = (Vec::new(), Vec::new(), Vec::new());
    for &(id, update) in updates.iter().filter(|(_, update)| !update.is_plain()) {
        let start = Start::of(id, update);
        write_unbatched(tx, id, update, start.as_ref())
            .await
            .map_err(|error| error.in_match(id))?;
        started.extend(start);
        ended.extend(update.change.ending.as_deref().map(|ending| (id, ending)));
        rematches.extend(update.change.next_match.as_deref().map(|next| (id, next)));
    }
    for batch in started.chunks(BATCH) {
        write_starts(tx, batch).await?;
    }
    for batch in ended.chunks(BATCH) {
        endings::write(tx, batch).await?;
    }
    for batch in rematches.chunks(BATCH) {
        create::insert_rematches(tx, batch).await?;
    }
    endings::write_standings(tx, &ended).await?;
    let told = updates.iter().filter_map(|&(id, update)| Some((id, update.notices.as_deref()?)));
    Ok(notices::write(tx, &Vec::from_iter(told)).await?)
}

/// What is too rare to be worth a batch.
async fn write_unbatched(
    tx: &mut Tx,
    id: MatchId,
    update: &MatchUpdate,
    start: Option<&Start>,
) -> Result<(), SeatingError> {
    for seat_change in &update.change.seats {
        seats::update(tx, id, seat_change).await?;
    }
    let is_usual_start = start.is_some_and(|start| start.is_usual);
    if !is_usual_start && (update.change.status.is_some() || update.alarm.is_some()) {
        let alarm = update.alarm.as_ref();
        let last_seen = alarm
            .and_then(|alarm| alarm.last_seen.as_ref())
            .map(|times| json!(times.iter().map(|at| at.0).collect::<Vec<_>>()).to_string());
        sql("UPDATE matches SET status = COALESCE(?, status)")
            .bind(update.change.status.map(Status::name))
            .push_some(", wake_at = ?", alarm.map(|alarm| alarm.wake_at))
            .push_some(", clock_reset_at = ?", alarm.map(|alarm| alarm.clock_reset_at))
            .push_some(", last_seen = ?", last_seen)
            .push("WHERE id = ?")
            .bind(id)
            .execute(&mut *tx)
            .await?;
    }
    if let Some(user) = update.change.left_queue_match {
        tickets::release(tx, user, id).await?;
        leavers::note(tx, user, Attendance::Left).await?;
    }
    if let Some(audit_entry) = &update.audit_entry {
        audit_entry.clone().in_match(id).store(&mut *tx).await?;
    }
    if let Some(epoch) = update.epoch.filter(|_| update.releases_claim) {
        claims::release(tx, epoch).await?;
    }
    Ok(())
}

struct Start {
    id: MatchId,
    at: Timestamp,
    first: Seat,
    clock_reset_at: Option<Timestamp>,
    /// Whether the batch writes all that changes in the match's row.
    is_usual: bool,
}

impl Start {
    fn of(id: MatchId, update: &MatchUpdate) -> Option<Self> {
        let ((at, first), alarm) = (update.change.start?, update.alarm.as_ref());
        let is_usual = update.change.status == Some(Status::Playing)
            && alarm.is_none_or(|alarm| alarm.last_seen.is_none());
        Some(Self { id, at, first, clock_reset_at: alarm.map(|it| it.clock_reset_at), is_usual })
    }
}

/// A match that starts is in memory, and so has no alarm.
async fn write_starts(tx: &mut Tx, starts: &[Start]) -> sqlx::Result<()> {
    let ids = starts.iter().map(|start| start.id);
    sql("UPDATE matches SET status = CASE status WHEN 'waiting' THEN 'playing' ELSE status END,")
        .push("wake_at = NULL, started_at =")
        .case("id", starts.iter().map(|start| (start.id, start.at)))
        .push(", clock_reset_at = COALESCE(")
        .case("id", starts.iter().map(|start| (start.id, start.clock_reset_at)))
        .push(", clock_reset_at) WHERE id IN")
        .list(ids.clone())
        .execute(&mut *tx)
        .await?;
    sql("UPDATE match_seats SET moved_first = TRUE WHERE seat =")
        .case("match_id", starts.iter().map(|start| (start.id, start.first)))
        .push("AND match_id IN")
        .list(ids)
        .execute(tx)
        .await
        .map(drop)
}
