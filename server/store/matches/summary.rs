//! A match in outline, straight from its rows and without its log.

use game_core::{EndReason, Seat, Setup};
use match_core::{DealtCard, MatchResult, Occupant, SeatSummary, Status, shows_stake};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::read::{SeatRow, seats_of};
use crate::base::games;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Problem, Result};
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Sql, sql};

#[derive(sqlx::FromRow)]
struct SummaryRow {
    id: MatchId,
    public_id: String,
    game: String,
    status: String,
    options: String,
    turn_seconds: i64,
    rated: bool,
    created_at: Timestamp,
    started_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    end_reason: Option<String>,
}

/// The start of a query for [`SummaryRow`]s, as `m`. It leaves the seed in the database.
pub(super) fn select() -> Sql {
    sql("SELECT m.id, m.public_id, m.game, m.status, m.options, m.turn_seconds, m.created_at,")
        .push("m.rated, m.started_at, m.ended_at, m.end_reason FROM matches m")
}

/// What a match is, short of its id, which would let one watch it.
#[derive(Serialize, ToSchema)]
pub struct Invite {
    game: String,
    #[schema(value_type = String)]
    status: Status,
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
    turn_seconds: i64,
    seats: Vec<ListedSeat>,
}

#[derive(Serialize, ToSchema)]
struct ListedSeat {
    #[serde(flatten)]
    who: SeatSummary,
    /// Once the match is over: whether this person resigned, and the others played on.
    resigned: bool,
    /// In a live match with trades: the cards that this seat stakes, if the caller may see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<DealtCard>>, nullable = false)]
    stake: Option<Value>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchSummary {
    pub id: String,
    #[serde(flatten)]
    pub table: Invite,
    rated: bool,
    /// The caller's seat; the first one on a shared device.
    #[schema(required, value_type = Option<u32>)]
    you: Option<Seat>,
    #[schema(required)]
    pub result: Option<MatchResult>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    ended_at: Option<Timestamp>,
}

impl MatchSummary {
    /// In seat order: nicknames, and the other seats as `POST /matches` names them.
    pub fn names(&self) -> Vec<String> {
        let name = |ListedSeat { who, .. }: &ListedSeat| match (&who.nickname, who.bot) {
            (Some(nickname), _) => nickname.clone(),
            (None, Some(level)) => format!("bot:{}", level.name()),
            (None, None) => "open".to_owned(),
        };
        self.table.seats.iter().map(name).collect()
    }
}

pub(super) async fn summaries(
    db: &Db,
    query: Sql,
    user: Option<UserId>,
) -> Result<Vec<MatchSummary>> {
    let rows: Vec<SummaryRow> = query.all(db).await?;
    let ids: Vec<MatchId> = rows.iter().map(|row| row.id).collect();
    let all_seats = seats_of(db, &ids).await?;
    let summarise = |row: SummaryRow| {
        let seats: Vec<_> = all_seats.iter().filter(|seat| seat.match_id == row.id).collect();
        let occupants: Result<Vec<Occupant>, _> = seats.iter().map(|it| it.occupant()).collect();
        let occupants = occupants.map_err(Problem::internal)?;
        let you = user.and_then(|user| occupants.iter().position(|it| it.user() == Some(user)));
        let options: Value = row.options.parse().map_err(Problem::internal)?;
        let describe = |seat: Seat| {
            Ok(ListedSeat {
                who: (&occupants[seat]).into(),
                resigned: seats[seat].resigned,
                stake: visible_stake(&row.game, &options, seats[seat], you == Some(seat))?,
            })
        };
        let listed = (0..seats.len()).map(describe).collect::<Result<_>>()?;
        let unknown = || Problem::internal("a match ended for an unknown reason");
        let reason = row.end_reason.map(|name| EndReason::from_name(&name).ok_or_else(unknown));
        Ok(MatchSummary {
            id: row.public_id,
            rated: row.rated,
            table: Invite {
                game: row.game,
                status: row.status.parse().map_err(Problem::internal)?,
                options,
                turn_seconds: row.turn_seconds,
                seats: listed,
            },
            you,
            result: reason.transpose()?.map(|reason| MatchResult {
                winners: (0..seats.len()).filter(|&seat| seats[seat].is_winner()).collect(),
                scores: seats.iter().map(|seat| seat.points.unwrap_or(0)).collect(),
                reason,
            }),
            created_at: row.created_at,
            started_at: row.started_at,
            ended_at: row.ended_at,
        })
    };
    rows.into_iter().map(summarise).collect()
}

fn visible_stake(
    game: &str,
    options: &Value,
    seat: &SeatRow,
    is_own: bool,
) -> Result<Option<Value>> {
    if !seat.staked {
        return Ok(None);
    }
    let setup = Setup::new(games::named(game)?, options).map_err(Problem::internal)?;
    let stake = shows_stake(&setup, is_own).then(|| seat.brought());
    stake.transpose().map_err(Problem::internal)
}
