//! Making a tournament.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use match_core::{DEFAULT_TIME, TimeControl, schemas};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tournament_core::swiss::MOST_ROUNDS;
use utoipa::ToSchema;

use super::access::{self, Access};
use super::overview::{self, Pairings, Tournament};
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::request_key::RequestKey;
use crate::api::state::AppState;
use crate::base::clocks::{self, ClockForm};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::{fields, games};
use crate::platform::limits::Limit;
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members;
use crate::store::site_settings::{self, SiteSettings};
use crate::store::tournaments::rows::{self, NewTournament, TournamentFormat};
use crate::store::users;

#[derive(Deserialize, ToSchema)]
pub struct TournamentForm {
    /// 1 to 60 characters.
    name: String,
    /// Dou Dizhu has only arenas.
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[schema(value_type = TournamentFormat)]
    format: String,
    /// For a Swiss: 1 to 30.
    rounds: Option<u32>,
    /// For an arena: 1 to 720.
    minutes: Option<u32>,
    /// The id of a club that the caller leads. Without it, the tournament is open by its link.
    club: Option<String>,
    /// No cards may be at stake.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<Map<String, Value>>,
    /// As in `POST /matches`. The default is 30.
    turn_seconds: Option<u32>,
    #[schema(value_type = Option<TimeControl>)]
    clock: Option<ClockForm>,
    /// 0 to 86,400. It comes between a Swiss's rounds, where the default is 15, or after each game
    /// of an arena, where it is 3.
    break_seconds: Option<u32>,
}

/// Make a tournament
///
/// The caller organises it, and plays only by joining.
#[utoipa::path(post, path = "/tournaments", tag = "tournaments", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header,
        description = "Repeating a request with the same key returns the same tournament")),
    request_body = TournamentForm, responses((status = CREATED, body = Tournament)))]
pub async fn create_tournament(
    State(app): State<Arc<AppState>>,
    Caller { user, .. }: Caller,
    key: RequestKey,
    Body(form): Body<TournamentForm>,
) -> Result<(StatusCode, Response)> {
    user.check_not_child()?;
    let leadership = match &form.club {
        Some(club) => Some(Leadership::of(&app.db, club, user.id).await?),
        None => None,
    };
    let mut new = form.check(&site_settings::read(&app.db).await?, user.id)?;
    new.club = leadership.as_ref().map(|it| it.club.id);
    let asked = json!([new.name, new.club.map(|it| it.0), new.setup.game(), new.length]);
    new.request_key = key.hash(user.id, asked);
    app.limits.check(Limit::Founding, user.id).await?;

    let mut tx = match &leadership {
        Some(leadership) => leadership.begin(&app.db).await?,
        None => app.db.begin().await?,
    };
    users::lock(&mut tx, &user.public_id).await?;
    let earlier = rows::made_earlier(&mut tx, new.request_key).await?;
    let id = match earlier {
        Some(earlier) => earlier,
        None => rows::insert(&mut tx, &new).await?,
    };
    let access = Access { row: rows::by_id(&mut tx, id).await?, viewer: Some(user.id), leadership };
    access::commit(tx, access.log(ClubAction::CreateTournament).filter(|_| earlier.is_none()))
        .await?;
    if let Some(club) = new.club {
        let members = members::all(&app.db, club).await?;
        members.iter().for_each(|member| app.hub.notifier().announce(&member.user_id));
    }
    Ok((StatusCode::CREATED, overview::reply(&app, access, Pairings::All).await?))
}

impl TournamentForm {
    fn check(self, site: &SiteSettings, organiser: UserId) -> Result<NewTournament> {
        let name = fields::title(&self.name, &site.name_rules())?;
        let setup = games::set_up_without_trades(&self.game, self.options)?;
        site.check_offers(setup.game().name())?;
        let time_control = clocks::asked_for(self.clock.as_ref(), self.turn_seconds)?;
        let time_control = time_control.unwrap_or(DEFAULT_TIME).checked()?;
        let format = fields::choice("format", &self.format)?;
        let (length, usual_break) = match format {
            TournamentFormat::Swiss if setup.game().info().seats != 2 => {
                return Err(Problem::invalid("format", "a Swiss is for the games for two"));
            }
            TournamentFormat::Arena if time_control.is_slow() => {
                let field = if self.clock.is_some() { "clock" } else { "turn_seconds" };
                return Err(Problem::invalid(field, "an arena's moves take less than an hour"));
            }
            TournamentFormat::Swiss => (within("rounds", self.rounds, 1..=MOST_ROUNDS)?, 15),
            TournamentFormat::Arena => (within("minutes", self.minutes, 1..=720)?, 3),
        };
        let break_seconds =
            within("break_seconds", self.break_seconds.or(Some(usual_break)), 0..=86_400)?;
        Ok(NewTournament {
            name,
            organiser,
            club: None,
            request_key: None,
            setup,
            time_control,
            format,
            length,
            break_seconds,
        })
    }
}

fn within(field: &str, given: Option<u32>, allowed: RangeInclusive<u32>) -> Result<u32> {
    let detail = || format!("give {field} from {} to {}", allowed.start(), allowed.end());
    given.filter(|number| allowed.contains(number)).ok_or_else(|| Problem::invalid(field, detail()))
}
