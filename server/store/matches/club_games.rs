//! A club's games, which are all that its leaders may see of a member's play. They are those that a
//! leader or a tournament of the club seated, their rematches, and those between its pupils alone.

use game_core::Seat;
use match_core::MatchSummary;

use super::lists::{MINE_IN_ORDER, newest_first, with_user};
use super::summary::{self, summaries};
use crate::base::ids::{ClubId, MatchId, UserId};
use crate::base::problem::Result;
use crate::platform::db::{Db, DbOrTx, Sql, sql};
use crate::store::page::{Page, Paging};
use crate::store::time_controls;

/// Appends the condition that the match `m` is a game of the club.
fn is_club_game(query: Sql, club: ClubId) -> Sql {
    query
        .push("(COALESCE(m.club_id, 0) = ? OR (m.status <> 'waiting'")
        .push("AND EXISTS (SELECT 1 FROM match_seats a JOIN match_seats b")
        .push("ON b.match_id = a.match_id AND b.user_id > a.user_id WHERE a.match_id = m.id)")
        .push("AND NOT EXISTS (SELECT 1 FROM match_seats o LEFT JOIN club_members p")
        .push("ON p.club_id = ? AND p.user_id = o.user_id AND p.role = 'pupil'")
        .push("WHERE o.match_id = m.id AND o.user_id IS NOT NULL AND p.id IS NULL)))")
        .bind(club)
        .bind(club)
}

/// Appends the club's members as `c`, their seats as `s` and those matches as `m`.
fn from_members_seats(query: Sql, club: ClubId) -> Sql {
    query
        .push("FROM club_members c JOIN match_seats s ON s.user_id = c.user_id")
        .push("JOIN matches m ON m.id = s.match_id WHERE c.club_id = ?")
        .bind(club)
}

/// A member's seat in a match that is not over.
#[derive(sqlx::FromRow)]
pub struct TakenSeat {
    pub user_id: UserId,
    pub match_id: MatchId,
    pub public_id: String,
    pub is_club_game: bool,
    pub is_in_tournament: bool,
    /// A match that was left half played has an alarm instead of a task.
    pub is_in_memory: bool,
    turn_seconds: i64,
    clock: Option<String>,
}

impl TakenSeat {
    /// Whether it keeps its member from another of the club's tables. A game by the day does not.
    pub fn keeps_busy(&self) -> bool {
        let time_control = time_controls::decode(self.turn_seconds, self.clock.as_deref());
        self.is_club_game && time_control.is_ok_and(|it| !it.is_slow())
    }
}

/// The oldest first. Show a leader no id of one that is not a club game.
pub async fn taken_seats<'a>(
    on: impl Into<DbOrTx<'a>>,
    club: ClubId,
) -> sqlx::Result<Vec<TakenSeat>> {
    let select = sql("SELECT s.user_id, s.match_id, m.public_id, m.turn_seconds, m.clock,")
        .push("m.tournament IS NOT NULL AS is_in_tournament,")
        .push("(m.status = 'playing' AND m.wake_at IS NULL) AS is_in_memory,");
    from_members_seats(is_club_game(select, club).push("AS is_club_game"), club)
        .push("AND s.points IS NULL AND m.status <> 'finished' ORDER BY m.id")
        .all(on)
        .await
}

/// As a spectator sees them, the oldest first.
pub async fn summaries_of(db: &Db, ids: &[MatchId]) -> Result<Vec<MatchSummary>> {
    let mut all = Vec::new();
    for some in ids.chunks(256) {
        let query = summary::select().push("WHERE m.id IN").padded_list(some.iter().copied());
        all.extend(summaries(db, query.push("ORDER BY m.id"), None).await?);
    }
    Ok(all)
}

/// A member's club games that have a result, the newest first. `you` is the member's seat.
pub async fn finished(
    db: &Db,
    club: ClubId,
    member: UserId,
    paging: &Paging,
) -> Result<Page<MatchSummary>> {
    let query = with_user(summary::select(), member).push("AND m.end_reason <> 'aborted' AND");
    newest_first(db, is_club_game(query, club), MINE_IN_ORDER, paging, Some(member)).await
}

/// How many of the club's games each member has won, drawn and lost, by the verdict's name.
pub async fn count_verdicts(db: &Db, club: ClubId) -> sqlx::Result<Vec<(UserId, String, i64)>> {
    let query = from_members_seats(sql("SELECT s.user_id, s.outcome, COUNT(*)"), club)
        .push("AND s.outcome IS NOT NULL AND s.uncounted = FALSE AND");
    is_club_game(query, club).push("GROUP BY s.user_id, s.outcome").all(db).await
}

/// Whether this seat is a member's, in a game of the club.
pub async fn is_members_seat(db: &Db, club: ClubId, id: MatchId, seat: Seat) -> sqlx::Result<bool> {
    let query = from_members_seats(sql("SELECT COUNT(*)"), club)
        .push("AND s.match_id = ? AND s.seat = ? AND");
    Ok(is_club_game(query.bind(id).bind(seat), club).number(db).await? > 0)
}

/// Whether a club that `user` is in seated this match.
pub async fn was_seated_by_club_of(db: &Db, user: UserId, id: MatchId) -> sqlx::Result<bool> {
    let count = sql("SELECT COUNT(*) FROM matches m JOIN club_members c ON c.club_id = m.club_id")
        .push("WHERE m.id = ? AND c.user_id = ?");
    Ok(count.bind(id).bind(user).number(db).await? > 0)
}
