//! What the end of a match writes, in the transaction that stores its last entry.

use match_core::Ending;

use crate::base::ids::MatchId;
use crate::platform::db::{Tx, sql};
use crate::store::{cards, erasure, leavers, progress, ratings, records};

/// The match's row and seats, and its trade.
pub async fn write(tx: &mut Tx, id: MatchId, ending: &Ending) -> sqlx::Result<()> {
    let ended = sql("UPDATE matches SET status = 'finished', ended_at = ?, end_reason = ?,")
        .push("moves = ?, wake_at = NULL WHERE id = ? AND status <> 'finished'")
        .bind(ending.at)
        .bind(ending.reason.name())
        .bind(ending.moves)
        .bind(id)
        .execute(&mut *tx)
        .await?;
    // The log's key rules a second ending out already. Records are worth a second guard.
    if ended.rows != 1 {
        return Err(sqlx::Error::RowNotFound);
    }
    for (seat, ended) in ending.seats.iter().enumerate() {
        sql("UPDATE match_seats SET outcome = ?, points = ?, resigned = ?, uncounted = ?,")
            .push("staked = FALSE WHERE match_id = ? AND seat = ?")
            .bind(ended.verdict.map(<&str>::from))
            .bind(ended.points)
            .bind(ended.resigned)
            .bind(ended.user.is_some() && ended.verdict.is_some() && !ended.counts)
            .bind(id)
            .bind(seat)
            .execute(&mut *tx)
            .await?;
    }
    cards::trade(tx, ending).await
}

/// Records, ratings, stars and strikes for leaving, for all the endings of a group at once. One user
/// may be in several.
pub async fn write_standings(tx: &mut Tx, endings: &[(MatchId, &Ending)]) -> sqlx::Result<()> {
    if endings.is_empty() {
        return Ok(());
    }
    let mut earned = Vec::new();
    for (_, ending) in endings {
        earned.extend(records::earned_in(ending).map(|(user, it)| (user, it, ending.is_rated)));
    }
    // Everyone locks users in the same order, so that no two transactions deadlock.
    earned.sort_by(|one, other| (one.0, &one.1.game).cmp(&(other.0, &other.1.game)));
    for (user, record, is_rated) in earned {
        records::add(tx, user, &record).await?;
        if is_rated {
            ratings::lock(tx, user, &record.game).await?;
        }
    }
    for (_, ending) in endings {
        progress::reward(tx, ending).await?;
    }
    let seats = endings.iter().flat_map(|(_, ending)| &ending.seats);
    for (user, attendance) in seats.filter_map(|seat| seat.user.zip(seat.attendance)) {
        leavers::note(tx, user, attendance).await?;
    }
    for &(id, ending) in endings.iter().filter(|(_, ending)| ending.is_rated) {
        ratings::settle(tx, id, ending).await?;
    }
    let ended: Vec<MatchId> = endings.iter().map(|&(id, _)| id).collect();
    erasure::finish_erasures(tx, &ended).await
}
