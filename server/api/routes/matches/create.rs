//! Creating a match.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use match_core::{MatchPlan, NewMatch, Player, Snapshot, TimeControl, schemas};
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::play::{SnapshotJson, look};
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::forms;
use crate::api::request_key::RequestKey;
use crate::api::state::AppState;
use crate::base::clocks::{self, ClockForm};
use crate::base::problem::Result;
use crate::base::{games, random, text, time};
use crate::services::challenges::Challenged;
use crate::store::matches::{self, Idempotency};

#[derive(Deserialize, ToSchema)]
pub struct MatchForm {
    #[schema(value_type = schemas::GameId, example = "gomoku")]
    game: String,
    /// In seat order: `me`, `open`, a bot such as `bot:easy`, or `user:ID` to challenge a friend.
    #[schema(example = json!(["me", "bot:easy"]))]
    seats: Vec<String>,
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<Map<String, Value>>,
    /// 2 to 86,400, or 0 for no clock. The default is 30, or 0 when only one user takes part.
    turn_seconds: Option<u32>,
    /// In place of `turn_seconds`.
    #[schema(value_type = Option<TimeControl>)]
    clock: Option<ClockForm>,
    /// Whether the lobby lists the match.
    public: Option<bool>,
    /// Only a challenge between registered friends can be.
    rated: Option<bool>,
    /// The ids of the cards that the caller was shown as their deck. If the deck differs now, the
    /// answer is `stale`.
    stake: Option<Vec<String>>,
}

/// Create a match
///
/// It starts as soon as no seat is open.
#[utoipa::path(post, path = "/matches", tag = "matches", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header,
        description = "Repeating a request with the same key returns the same match")),
    request_body = MatchForm, responses((status = CREATED, body = Snapshot)))]
pub async fn create_match(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    key: RequestKey,
    Body(form): Body<MatchForm>,
) -> Result<(StatusCode, SnapshotJson)> {
    let user = caller.user.id;
    let host = Player::from(&caller.user);
    let plan = form.into_plan()?;
    let challenged = Challenged::named_in(&app.db, user, &plan.seats).await?;
    let plan = MatchPlan { challenged: challenged.players(), ..plan };
    let new = NewMatch::hosted_by(&host, plan, random::match_ids(), time::now())?;
    let idempotency = key.bytes().map(|key| Idempotency::new(key, &new));
    let id = match matches::created_earlier(&app.db, user, idempotency).await? {
        Some(id) => id,
        None => {
            app.admission.check_create(&caller.user, &new, &challenged).await?;
            let id = matches::create(&app.db, new, user, idempotency).await?;
            challenged.friends().for_each(|friend| app.hub.notifier().announce(&friend.public_id));
            id
        }
    };
    Ok((StatusCode::CREATED, look(&app, &id, Some(user)).await?))
}

impl MatchForm {
    fn into_plan(self) -> Result<MatchPlan> {
        Ok(MatchPlan {
            setup: games::set_up(games::named(&self.game)?, self.options)?,
            seats: self.seats.iter().map(|seat| text::fold(seat)).collect(),
            challenged: Vec::new(),
            time_control: clocks::asked_for(self.clock.as_ref(), self.turn_seconds)?,
            rated: self.rated.unwrap_or(false),
            public: self.public.unwrap_or(false),
            shown_deck: self.stake.as_deref().map(forms::shown_deck),
        })
    }
}
