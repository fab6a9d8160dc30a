//! The `reviews` table: each review's graded moves, and how far it has got.

use game_core::Seat;
use match_core::{Appraised, GradedMove, worst_moves};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::base::ids::MatchId;
use crate::base::problem::{Problem, Result};
use crate::base::share::Share;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, sql};

// The names are a stored format.
/// How far a review has got.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ReviewStatus {
    Working,
    Done,
    Failed,
}

#[derive(Serialize, ToSchema)]
pub struct Review {
    pub status: ReviewStatus,
    #[schema(value_type = u32)]
    seat: Seat,
    /// How many moves there are to grade. It leaves out timeouts, auto-play and undone moves.
    total: i64,
    /// Those that are graded so far, in order.
    moves: Vec<GradedMove>,
    /// The `seq` of up to three moves that gave most away, the worst first.
    worst: Vec<u32>,
}

/// A review that has moves left to grade.
#[derive(sqlx::FromRow)]
pub struct UnfinishedReview {
    id: i64,
    /// The match's.
    pub public_id: String,
    #[sqlx(try_from = "i64")]
    pub seat: Seat,
    moves: String,
    touched_at: Timestamp,
}

impl UnfinishedReview {
    pub fn moves(&self) -> Result<Vec<Appraised>> {
        decode(&self.moves)
    }
}

pub async fn read(db: &Db, id: MatchId, seat: Seat) -> Result<Option<Review>> {
    let select = sql("SELECT status, total, moves FROM reviews WHERE match_id = ? AND seat = ?");
    let row: Option<(String, i64, String)> = select.bind(id).bind(seat).optional(db).await?;
    let Some((status, total, moves)) = row else {
        return Ok(None);
    };
    let moves = decode(&moves)?;
    Ok(Some(Review {
        status: status.parse().map_err(Problem::internal)?,
        seat,
        total,
        worst: worst_moves(&moves),
        moves: moves.into_iter().map(Into::into).collect(),
    }))
}

/// Begins a review of `total` moves, unless there is one that has not failed.
pub async fn start(db: &Db, id: MatchId, seat: Seat, total: usize) -> sqlx::Result<()> {
    let failed = sql("DELETE FROM reviews WHERE match_id = ? AND seat = ? AND status = 'failed'");
    failed.bind(id).bind(seat).execute(db).await?;
    sql("INSERT INTO reviews (match_id, seat, total, touched_at, status, moves)")
        .push("VALUES (?, ?, ?, ?, 'working', '[]')")
        .bind(id)
        .bind(seat)
        .bind(total)
        .bind(time::now())
        .keep_on_conflict("seat")
        .execute(db)
        .await?;
    Ok(())
}

/// Of this node's share, the one that has waited longest.
pub async fn next_unfinished(db: &Db, share: Share) -> sqlx::Result<Option<UnfinishedReview>> {
    sql("SELECT r.id, m.public_id, r.seat, r.moves, r.touched_at FROM reviews r")
        .push("JOIN matches m ON m.id = r.match_id")
        .push("WHERE r.status = 'working' AND r.id % ? = ? ORDER BY r.touched_at LIMIT 1")
        .bind(share.of)
        .bind(share.index)
        .optional(db)
        .await
}

/// Without `moves`, those that are stored stay.
pub async fn save(
    db: &Db,
    review: &UnfinishedReview,
    status: ReviewStatus,
    moves: Option<&[Appraised]>,
) -> Result<()> {
    let moves = moves.map(serde_json::to_string).transpose().map_err(Problem::internal)?;
    sql("UPDATE reviews SET status = ?, touched_at = ?")
        .bind(<&str>::from(status))
        .bind(time::now())
        .push_some(", moves = ?", moves)
        // Another node may have got further meanwhile.
        .push("WHERE id = ? AND touched_at = ?")
        .bind(review.id)
        .bind(review.touched_at)
        .execute(db)
        .await?;
    Ok(())
}

fn decode(moves: &str) -> Result<Vec<Appraised>> {
    serde_json::from_str(moves).map_err(Problem::internal)
}
