//! A tournament with its standings and pairings.

use axum::Json;
use axum::response::{IntoResponse, Response};
use match_core::{Avatar, Player};
use serde::Serialize;
use tournament_core::{Pairing, PlayerIndex, Score, ranks, round_robin};
use utoipa::ToSchema;

use super::access::Access;
use super::outline::TournamentOutline;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::services::tournaments::Record;
use crate::store::tournaments::entrants::{Entrant, EntrantStatus};
use crate::store::tournaments::rows::{self, TournamentFormat, TournamentStatus};

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[serde(flatten)]
    outline: TournamentOutline,
    /// The round with which a Swiss is expected to end. A round robin may need fewer than `rounds`.
    #[schema(required)]
    last_round: Option<u32>,
    /// Whether the caller may start, pause and end it, and remove a player.
    organising: bool,
    /// The game that the caller is to play now.
    #[schema(required)]
    my_match: Option<String>,
    /// By rank. Those who were removed are left out.
    standings: Vec<Standing>,
    /// The oldest first.
    pairings: Vec<TournamentPairing>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
struct Standing {
    user_id: String,
    nickname: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    avatar: Option<Avatar>,
    /// A pupil's real name, for the leaders of the tournament's club.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    name: Option<String>,
    /// Present, and true, if this user has been deleted. `user_id` then names nobody.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    deleted: bool,
    /// Equals share one.
    rank: usize,
    points: f64,
    /// The two tie-breaks of a Swiss. They are 0 in an arena.
    buchholz: f64,
    sonneborn_berger: f64,
    wins: u32,
    draws: u32,
    losses: u32,
    status: EntrantStatus,
    /// The game that they are playing.
    #[schema(required)]
    r#match: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct TournamentPairing {
    round: u32,
    /// In seat order. In a game for two, the first moves first. A bye has one.
    user_ids: Vec<String>,
    /// Null for a bye.
    #[schema(required)]
    r#match: Option<String>,
    /// For each seat `win`, `draw`, `loss`, `forfeit_win`, `forfeit_loss`, `bye` or `void`. It is
    /// empty until the game is over.
    outcomes: Vec<&'static str>,
    /// What each seat has earned by it.
    points: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pairings {
    All,
    /// The unfinished games, a Swiss's latest round, and the viewer's own.
    Current,
}

/// The tournament is read again, as the caller may just have changed it.
pub async fn reply(app: &AppState, access: Access, wanted: Pairings) -> Result<Response> {
    let slot = app.standings_work.slot().await?;
    // Before its games, so that one which is finished is shown with its last results.
    let access = Access { row: rows::by_id(&app.db, access.row.id).await?, ..access };
    let record = Record::load(&app.db, &access.row).await?;
    slot.run(move || describe(&access, &record, wanted).map(|it| Json(it).into_response())).await?
}

fn describe(access: &Access, record: &Record, wanted: Pairings) -> Result<Tournament> {
    let row = &access.row;
    let is_swiss = row.format == TournamentFormat::Swiss;
    let me = record.entrants.iter().position(|entrant| Some(entrant.id) == access.viewer);
    let players: Vec<Player> = record.entrants.iter().map(Entrant::player).collect();
    let is_shown = |pairing: &Pairing| {
        wanted == Pairings::All
            || pairing.seats.iter().any(|seat| seat.outcome.is_none() || Some(seat.player) == me)
            || (is_swiss && pairing.round == record.history.rounds_begun())
    };
    let pairings = record.history.pairings.iter().zip(&record.match_ids);
    let pairings = pairings.filter(|(pairing, _)| is_shown(pairing));
    let standings = standings(access, record, &players);
    let last_round = match row.status {
        TournamentStatus::Finished => row.round,
        _ => round_robin::length(standings.len()).min(row.length).max(row.round),
    };
    Ok(Tournament {
        outline: TournamentOutline::of(row, me.map(|me| record.entrants[me].status))?,
        last_round: is_swiss.then_some(last_round),
        organising: access.is_organiser(),
        my_match: me.and_then(|me| record.current_matches()[me].map(str::to_owned)),
        standings,
        pairings: pairings.map(|(it, match_id)| pairing(it, match_id.clone(), &players)).collect(),
    })
}

fn standings(access: &Access, record: &Record, players: &[Player]) -> Vec<Standing> {
    let (mut scores, current) = (record.history.scores(), record.current_matches());
    if access.row.format == TournamentFormat::Arena {
        scores.iter_mut().for_each(|it| (it.buchholz, it.sonneborn_berger) = (0, 0));
    }
    let mut listed = record.players_where(|entrant| entrant.status != EntrantStatus::Removed);
    listed
        .retain(|&player| !record.entrants[player].is_barred || scores[player] != Score::default());
    // Equals stay in one order from look to look.
    listed.sort_by_key(|&player| &players[player].nickname);
    let key = |&player: &PlayerIndex| {
        let Score { half_points, buchholz, sonneborn_berger, .. } = scores[player];
        (half_points, buchholz, sonneborn_berger)
    };
    let ranks = ranks(&Vec::from_iter(listed.iter().map(key)));
    let standing = |(index, rank): (PlayerIndex, usize)| {
        let (entrant, player, score) = (&record.entrants[index], &players[index], scores[index]);
        Standing {
            user_id: player.public_id.clone(),
            nickname: player.nickname.clone(),
            avatar: player.avatar,
            name: entrant.name.clone().filter(|_| access.leadership.is_some()),
            deleted: player.is_deleted(),
            rank,
            points: score.half_points as f64 / 2.0,
            buchholz: score.buchholz as f64 / 2.0,
            sonneborn_berger: score.sonneborn_berger as f64 / 4.0,
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
            status: if entrant.is_barred { EntrantStatus::Withdrawn } else { entrant.status },
            r#match: current[index].map(str::to_owned),
        }
    };
    let mut standings: Vec<Standing> = listed.into_iter().zip(ranks).map(standing).collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}

fn pairing(pairing: &Pairing, match_id: Option<String>, players: &[Player]) -> TournamentPairing {
    let seats = || pairing.seats.iter();
    TournamentPairing {
        round: pairing.round,
        user_ids: seats().map(|seat| players[seat.player].public_id.clone()).collect(),
        r#match: match_id,
        outcomes: seats().filter_map(|seat| seat.outcome).map(<&str>::from).collect(),
        points: seats().map(|seat| seat.half_points as f64 / 2.0).collect(),
    }
}
