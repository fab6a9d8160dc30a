//! Turning finished matches into a tournament's points. The same match always gives the same, so two
//! nodes may do it at once.

use game_core::Seat;
use match_core::Verdict;
use tournament_core::Outcome;

use crate::base::problem::Result;
use crate::live::runner;
use crate::platform::db::Db;
use crate::store::matches::{self, LoadError};
use crate::store::tournaments::entrants;
use crate::store::tournaments::rows::{self, TournamentFormat, TournamentRow};
use crate::store::tournaments::seats::{self, Settlement, UnsettledSeat};

/// Stores the outcomes of the games that have ended in time, and gives the seats of the others.
pub async fn settle(db: &Db, row: &TournamentRow) -> Result<Vec<UnsettledSeat>> {
    let has_ended = |seat: &UnsettledSeat| {
        seat.ended_at.is_some_and(|at| row.deadline().is_none_or(|deadline| at <= deadline))
    };
    let (ended, others): (Vec<_>, Vec<_>) =
        seats::unsettled(db, row.id).await?.into_iter().partition(has_ended);
    if ended.is_empty() {
        return Ok(others);
    }
    let (mut settlements, mut no_shows) = (Vec::new(), Vec::new());
    for game in ended.chunk_by(|one, next| one.match_id == next.match_id) {
        let absent = no_shows_in(db, game).await?;
        settlements.extend((0..game.len()).map(|seat| settlement(row.format, game, seat, &absent)));
        no_shows.extend(absent.into_iter().map(|seat| &game[seat]));
    }
    let (mut tx, _) = rows::begin(db, row.id).await?;
    seats::settle(&mut tx, row.id, &settlements).await?;
    for seat in no_shows {
        entrants::withdraw(&mut tx, row.id, seat.user_id, seat.ended_at).await?;
    }
    tx.commit().await?;
    Ok(others)
}

async fn no_shows_in(db: &Db, game: &[UnsettledSeat]) -> Result<Vec<Seat>> {
    let seats = 0..game.len();
    if game[0].verdict.is_some() {
        // Auto-play finishes a hand of Dou Dizhu for someone who never came.
        return Ok(seats.filter(|&seat| game.len() > 2 && game[seat].uncounted).collect());
    }
    // Only its log says why a match was called off.
    let state = match matches::load(db, &game[0].match_id).await {
        Ok(stored) => runner::rebuild(stored.log).await.ok(),
        Err(LoadError::Database(error)) => return Err(error.into()),
        // One damaged match must not hold the tournament up.
        Err(LoadError::NotFound | LoadError::Damaged(..)) => None,
    };
    Ok(seats
        .filter(|&seat| state.as_ref().is_some_and(|it| it.has_missed_first_turn(seat)))
        .collect())
}

fn settlement(
    format: TournamentFormat,
    game: &[UnsettledSeat],
    seat: Seat,
    no_shows: &[Seat],
) -> Settlement {
    let forfeits = |at: Seat| no_shows.contains(&at) || game[at].is_removed || game[at].is_banned;
    let (own, is_for_two) = (&game[seat], game.len() == 2);
    let outcome = match own.verdict.as_deref().and_then(|name| name.parse().ok()) {
        Some(Verdict::Win) => Outcome::Win,
        Some(Verdict::Draw) => Outcome::Draw,
        Some(Verdict::Lose) => Outcome::Loss,
        None if forfeits(seat) => Outcome::ForfeitLoss,
        None if is_for_two && forfeits(1 - seat) => Outcome::ForfeitWin,
        None => Outcome::Void,
    };
    let half_points = match format {
        TournamentFormat::Swiss => outcome.worth(),
        TournamentFormat::Arena if is_for_two => 2 * outcome.worth(),
        TournamentFormat::Arena if own.verdict.is_some() => 2 * own.points.unwrap_or(0),
        TournamentFormat::Arena => 0,
    };
    Settlement { row_key: own.row_key, outcome, half_points }
}
