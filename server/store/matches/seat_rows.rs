//! Reading who sits where, and what they have brought.

use game_core::{Level, Seat};
use match_core::{Occupant, Player, Verdict};
use serde_json::Value;

use crate::base::ids::{MatchId, UserId};
use crate::base::problem::Problem;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, sql};
use crate::store::users;

#[derive(sqlx::FromRow)]
pub struct SeatRow {
    pub match_id: MatchId,
    pub user_id: Option<UserId>,
    public_id: Option<String>,
    nickname: Option<String>,
    avatar: Option<String>,
    deleted_at: Option<Timestamp>,
    bot: Option<String>,
    brought: Option<String>,
    pub staked: bool,
    pub carried_points: i64,
    outcome: Option<String>,
    pub points: Option<i64>,
    pub resigned: bool,
    pub uncounted: bool,
}

impl SeatRow {
    pub fn brought(&self) -> serde_json::Result<Value> {
        self.brought.as_deref().map_or(Ok(Value::Null), str::parse)
    }

    /// Whether it is among the result's winners. Whoever resigned has a loss on record, but their
    /// side may still have won, which their points show.
    pub fn is_winner(&self) -> bool {
        self.outcome.as_deref() == Some(Verdict::Win.into())
            || (self.resigned && self.points > Some(0))
    }

    pub fn occupant(&self) -> Result<Occupant, String> {
        if let Some(name) = &self.bot {
            let level = Level::from_name(name).ok_or_else(|| format!("no bot is called {name}"))?;
            return Ok(Occupant::Bot(level));
        }
        Ok(match (self.user_id, &self.public_id, &self.nickname) {
            (Some(id), Some(hidden_id), _) if self.deleted_at.is_some() => {
                Occupant::User(Player::deleted(id, hidden_id, self.match_id.0))
            }
            (Some(id), Some(public_id), Some(nickname)) => {
                Occupant::User(users::player(id, public_id, nickname, self.avatar.as_deref()))
            }
            _ => Occupant::Open,
        })
    }
}

/// The seats of these matches, each match's in seat order.
pub async fn seats_of(db: &Db, matches: &[MatchId]) -> sqlx::Result<Vec<SeatRow>> {
    if matches.is_empty() {
        return Ok(Vec::new());
    }
    sql("SELECT s.*, u.public_id, u.nickname, u.avatar, u.deleted_at FROM match_seats s")
        .push("LEFT JOIN users u ON u.id = s.user_id WHERE s.match_id IN")
        .list(matches.iter().copied())
        .push("ORDER BY s.match_id, s.seat")
        .all(db)
        .await
}

/// Who sits in each seat of a match. A seat that this release cannot read is left out.
pub async fn occupants(db: &Db, id: MatchId) -> sqlx::Result<Vec<Occupant>> {
    Ok(seats_of(db, &[id]).await?.iter().flat_map(SeatRow::occupant).collect())
}

/// The first of the user's seats, or the one that they name if it is theirs.
pub async fn own_seat(
    db: &Db,
    id: MatchId,
    user: UserId,
    wanted: Option<Seat>,
) -> sqlx::Result<Option<Seat>> {
    let seats = sql("SELECT seat FROM match_seats WHERE match_id = ? AND user_id = ?");
    let seats = seats.bind(id).bind(user).push_some("AND seat = ?", wanted).push("ORDER BY seat");
    Ok(seats.column::<i64>(db).await?.first().map(|&seat| seat as Seat))
}

/// What each seat of a match has brought.
pub async fn brought_to(db: &Db, id: MatchId) -> Result<Vec<Value>, Problem> {
    let seats = seats_of(db, &[id]).await?;
    seats.iter().map(SeatRow::brought).collect::<Result<_, _>>().map_err(Problem::internal)
}
