//! What the end of a match writes, in the transaction that stores its last entry.

use match_core::{Ending, SeatEnding};

use crate::base::ids::MatchId;
use crate::platform::db::{Tx, sql};
use crate::store::{cards, erasure, leavers, progress, ratings, records, scores};

const RECORDS_IN_A_STATEMENT: usize = 32;

/// The matches' rows and seats, and their trades.
pub async fn write(tx: &mut Tx, endings: &[(MatchId, &Ending)]) -> sqlx::Result<()> {
    let ended = sql("UPDATE matches SET status = 'finished', wake_at = NULL, ended_at =")
        .case("id", endings.iter().map(|&(id, ending)| (id, ending.at)))
        .push(", end_reason =")
        .case("id", endings.iter().map(|&(id, ending)| (id, ending.reason.name())))
        .push(", moves =")
        .case("id", endings.iter().map(|&(id, ending)| (id, ending.moves)))
        .push("WHERE status <> 'finished' AND id IN")
        .list(endings.iter().map(|&(id, _)| id))
        .execute(&mut *tx)
        .await?;
    // The log's numbering rules a second ending out already. Records are worth a second guard.
    if ended.rows != endings.len() as u64 {
        return Err(sqlx::Error::RowNotFound);
    }
    write_seats(tx, endings).await?;
    for (_, ending) in endings {
        cards::trade(tx, ending).await?;
    }
    Ok(())
}

async fn write_seats(tx: &mut Tx, endings: &[(MatchId, &Ending)]) -> sqlx::Result<()> {
    const KEY: &str = "match_id * 8 + seat";
    let seats = endings.iter().flat_map(|(id, ending)| (id.0 * 8..).zip(&ending.seats));
    let is_uncounted = |it: &SeatEnding| it.user.is_some() && it.verdict.is_some() && !it.counts;
    sql("UPDATE match_seats SET staked = FALSE, outcome =")
        .case(KEY, seats.clone().map(|(key, seat)| (key, seat.verdict.map(<&str>::from))))
        .push(", points =")
        .case(KEY, seats.clone().map(|(key, seat)| (key, seat.points)))
        .push(", resigned =")
        .case(KEY, seats.clone().map(|(key, seat)| (key, seat.resigned)))
        .push(", uncounted =")
        .case(KEY, seats.map(|(key, seat)| (key, is_uncounted(seat))))
        .push("WHERE match_id IN")
        .list(endings.iter().map(|&(id, _)| id))
        .execute(tx)
        .await
        .map(drop)
}

/// Records, scores, ratings, stars and strikes for leaving, for all the endings of a group at once. One user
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
    for some in earned.chunks(RECORDS_IN_A_STATEMENT) {
        records::add(tx, some.iter().map(|(user, record, _)| (*user, record))).await?;
    }
    scores::add(tx, endings).await?;
    for (user, record, _) in earned.iter().filter(|(.., is_rated)| *is_rated) {
        ratings::lock(tx, *user, &record.game).await?;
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
