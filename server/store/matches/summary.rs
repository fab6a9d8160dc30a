//! Matches in outline, from their rows.

use game_core::{EndReason, Seat, Setup};
use match_core::{Invite, ListedSeat, MatchResult, MatchSummary, Occupant, Origin, shows_stake};
use serde_json::Value;

use super::challenges;
use super::seat_rows::{SeatRow, seats_of};
use crate::base::games;
use crate::base::ids::{ClubId, MatchId, UserId};
use crate::base::problem::{Problem, Result};
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Sql, sql};
use crate::store::time_controls;

#[derive(sqlx::FromRow)]
struct SummaryRow {
    id: MatchId,
    public_id: String,
    game: String,
    status: String,
    options: String,
    turn_seconds: i64,
    clock: Option<String>,
    rated: bool,
    origin: String,
    created_by: Option<UserId>,
    created_at: Timestamp,
    started_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    end_reason: Option<String>,
    club_id: Option<ClubId>,
    tournament: Option<String>,
}

/// The start of a query for [`SummaryRow`]s, as `m`. It leaves the seed in the database.
pub(super) fn select() -> Sql {
    sql("SELECT m.id, m.public_id, m.game, m.status, m.options, m.turn_seconds, m.clock,")
        .push("m.created_at, m.rated, m.origin, m.created_by, m.started_at, m.ended_at,")
        .push("m.end_reason, m.club_id, m.tournament FROM matches m")
}

/// `your_turn` and `deadline` are left unset, since the rows do not say.
pub(super) async fn summaries(
    db: &Db,
    query: Sql,
    user: Option<UserId>,
) -> Result<Vec<MatchSummary>> {
    let rows: Vec<SummaryRow> = query.all(db).await?;
    let ids: Vec<MatchId> = rows.iter().map(|row| row.id).collect();
    let all_seats = seats_of(db, &ids).await?;
    let of_challenges = rows.iter().filter(|row| row.origin == <&str>::from(Origin::Challenge));
    let of_challenges: Vec<MatchId> = of_challenges.map(|row| row.id).collect();
    let challenged = challenges::of_matches(db, &of_challenges).await?;
    let summarise = |row: SummaryRow| {
        let seats: Vec<_> = all_seats.iter().filter(|seat| seat.match_id == row.id).collect();
        let occupants: Result<Vec<Occupant>, _> = seats.iter().map(|it| it.occupant()).collect();
        let occupants = occupants.map_err(Problem::internal)?;
        let you = user.and_then(|user| occupants.iter().position(|it| it.user() == Some(user)));
        let options: Value = row.options.parse().map_err(Problem::internal)?;
        let describe = |seat: Seat| {
            let kept = challenged.iter().find(|it| (it.match_id, it.seat()) == (row.id, seat));
            let kept = kept.filter(|_| occupants[seat] == Occupant::Open);
            Ok(ListedSeat {
                who: (&occupants[seat]).into(),
                kept_for: kept.map(|it| (&it.friend()).into()),
                resigned: seats[seat].resigned,
                uncounted: seats[seat].uncounted,
                stake: visible_stake(&row.game, &options, seats[seat], you == Some(seat))?,
            })
        };
        let listed = (0..seats.len()).map(describe).collect::<Result<_>>()?;
        let unknown = || Problem::internal("a match ended for an unknown reason");
        let reason = row.end_reason.map(|name| EndReason::from_name(&name).ok_or_else(unknown));
        let host =
            occupants.iter().filter_map(Occupant::player).find(|it| Some(it.id) == row.created_by);
        let time_control = time_controls::decode(row.turn_seconds, row.clock.as_deref());
        Ok(MatchSummary {
            id: row.public_id,
            rated: row.rated,
            offline: row.origin == <&str>::from(Origin::Offline),
            in_club: row.club_id.is_some(),
            tournament: row.tournament,
            table: Invite {
                game: row.game,
                status: row.status.parse().map_err(Problem::internal)?,
                options,
                turn_seconds: row.turn_seconds,
                clock: time_control.map_err(Problem::internal)?.clock(),
                seats: listed,
            },
            you,
            your_turn: false,
            deadline: None,
            host: host.map(|player| player.public_id.clone()),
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
