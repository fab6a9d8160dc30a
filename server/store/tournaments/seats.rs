//! The `tournament_seats` table: each player's place in each pairing, and what it brought them.

use tournament_core::Outcome;

use crate::base::ids::{MatchId, TournamentId, UserId};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, Tx, sql};

const ROWS_IN_A_STATEMENT: usize = 32;
/// It names a row within one tournament. A round has fewer than a thousand boards.
const KEY: &str = "(round * 1024 + board) * 8 + seat";

#[derive(sqlx::FromRow)]
pub struct SeatRow {
    #[sqlx(try_from = "i64")]
    pub round: u32,
    pub board: i64,
    pub user_id: UserId,
    /// `None` for a bye.
    pub match_id: Option<String>,
    pub outcome: Option<String>,
    pub half_points: i64,
    pub settled_at: Option<Timestamp>,
}

/// By round, board and seat.
pub async fn all(db: &Db, id: TournamentId) -> sqlx::Result<Vec<SeatRow>> {
    sql("SELECT s.round, s.board, s.user_id, m.public_id AS match_id, s.outcome, s.half_points,")
        .push("s.settled_at FROM tournament_seats s LEFT JOIN matches m ON m.id = s.match_id")
        .push("WHERE s.tournament_id = ? ORDER BY s.round, s.board, s.seat")
        .bind(id)
        .all(db)
        .await
}

/// One board of a new round. Without a match it is a bye.
pub struct NewBoard {
    pub users: Vec<UserId>,
    pub match_id: Option<MatchId>,
}

pub async fn insert(
    tx: &mut Tx,
    id: TournamentId,
    round: u32,
    boards: &[NewBoard],
) -> sqlx::Result<()> {
    let (mut rows, now) = (Vec::new(), time::now());
    for (board, NewBoard { users, match_id }) in boards.iter().enumerate() {
        let bye = match_id.is_none().then_some(Outcome::Bye);
        rows.extend(users.iter().enumerate().map(|(seat, &user)| {
            [
                id.into(),
                round.into(),
                board.into(),
                seat.into(),
                user.into(),
                (*match_id).into(),
                bye.map(<&str>::from).into(),
                bye.map(|_| now).into(),
                bye.map_or(0, Outcome::worth).into(),
            ]
        }));
    }
    while !rows.is_empty() {
        let some = rows.split_off(rows.len().saturating_sub(ROWS_IN_A_STATEMENT));
        let insert = sql("INSERT INTO tournament_seats (tournament_id, round, board, seat,")
            .push("user_id, match_id, outcome, settled_at, half_points)");
        insert.values(some).execute(&mut *tx).await?;
    }
    Ok(())
}

/// A seat whose outcome has not been read yet, with what its match's rows say.
#[derive(sqlx::FromRow)]
pub struct UnsettledSeat {
    pub row_key: i64,
    pub user_id: UserId,
    pub match_id: String,
    pub is_removed: bool,
    pub is_banned: bool,
    /// The rest is `None` or false until the match is over. An aborted one has no verdict.
    pub ended_at: Option<Timestamp>,
    pub verdict: Option<String>,
    pub points: Option<i64>,
    pub uncounted: bool,
}

/// Each match's seats come together, and in order.
pub async fn unsettled(db: &Db, id: TournamentId) -> sqlx::Result<Vec<UnsettledSeat>> {
    sql("SELECT s.row_key, s.user_id, m.public_id AS match_id, m.ended_at, x.outcome AS verdict,")
        .push("x.points, x.uncounted, e.status = 'removed' AS is_removed,")
        .push("u.banned_at IS NOT NULL AS is_banned FROM (SELECT tournament_id, match_id, seat,")
        .push("user_id,")
        .push(KEY)
        .push("AS row_key FROM tournament_seats WHERE tournament_id = ? AND outcome IS NULL) s")
        .push("JOIN matches m ON m.id = s.match_id JOIN users u ON u.id = s.user_id")
        .push("JOIN match_seats x ON x.match_id = s.match_id AND x.seat = s.seat")
        .push("JOIN tournament_entrants e")
        .push("ON e.tournament_id = s.tournament_id AND e.user_id = s.user_id ORDER BY s.row_key")
        .bind(id)
        .all(db)
        .await
}

pub struct Settlement {
    pub row_key: i64,
    pub outcome: Outcome,
    pub half_points: i64,
}

/// A seat that is settled already stays as it is, so nothing counts twice.
pub async fn settle(tx: &mut Tx, id: TournamentId, all: &[Settlement]) -> sqlx::Result<()> {
    for some in all.chunks(ROWS_IN_A_STATEMENT) {
        sql("UPDATE tournament_seats SET settled_at = ?, outcome =")
            .bind(time::now())
            .case(KEY, some.iter().map(|it| (it.row_key, <&str>::from(it.outcome))))
            .push(", half_points =")
            .case(KEY, some.iter().map(|it| (it.row_key, it.half_points)))
            .push("WHERE tournament_id = ? AND outcome IS NULL AND")
            .bind(id)
            .push(KEY)
            .push("IN")
            .list(some.iter().map(|it| it.row_key))
            .execute(&mut *tx)
            .await?;
    }
    Ok(())
}

pub async fn void_unsettled(tx: &mut Tx, id: TournamentId) -> sqlx::Result<()> {
    sql("UPDATE tournament_seats SET settled_at = ?, outcome = ?")
        .push("WHERE tournament_id = ? AND outcome IS NULL")
        .bind(time::now())
        .bind(<&str>::from(Outcome::Void))
        .bind(id)
        .execute(tx)
        .await
        .map(drop)
}
