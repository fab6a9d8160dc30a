//! Joining the queue, looking at it and leaving it.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use match_core::schemas;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::base::{games, time};
use crate::platform::limits::Limit;
use crate::store::leavers;
use crate::store::tickets::{self, Ticket};

#[derive(Deserialize, ToSchema)]
pub struct QueueForm {
    #[schema(value_type = schemas::GameId)]
    game: String,
}

/// A ticket stays `matched` until that match ends or the user resigns it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TicketStatus {
    Idle,
    Waiting,
    Matched,
}

#[derive(Serialize, ToSchema)]
pub struct QueueStatus {
    status: TicketStatus,
    #[schema(required)]
    r#match: Option<String>,
    /// Null when idle.
    #[schema(required, value_type = Option<schemas::GameId>)]
    game: Option<String>,
    /// How long the ticket has waited; null unless it is waiting.
    #[schema(required)]
    waited_ms: Option<u64>,
    /// While the ticket waits: how many others wait for the same game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    others_waiting: Option<i64>,
    /// While the ticket waits, if the caller has lately left matches from the queue: how many.
    /// Warn them, since from the second on they must wait before the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    left_matches: Option<usize>,
    /// Set while two have waited a little for a game of three, and no third has come.
    #[schema(required)]
    bot_offer: Option<BotOffer>,
}

/// An unrated match with the other who waits, and one bot. It begins once both have accepted.
#[derive(Serialize, ToSchema)]
struct BotOffer {
    /// Whether the caller has.
    accepted: bool,
}

impl From<Option<Ticket>> for QueueStatus {
    fn from(ticket: Option<Ticket>) -> Self {
        let Some(Ticket { game, joined_at, match_id, .. }) = ticket else {
            return Self {
                status: TicketStatus::Idle,
                r#match: None,
                game: None,
                waited_ms: None,
                others_waiting: None,
                left_matches: None,
                bot_offer: None,
            };
        };
        let waited_ms = time::now().since(joined_at).as_millis() as u64;
        Self {
            status: if match_id.is_some() { TicketStatus::Matched } else { TicketStatus::Waiting },
            waited_ms: match_id.is_none().then_some(waited_ms),
            r#match: match_id,
            game: Some(game),
            others_waiting: None,
            left_matches: None,
            bot_offer: None,
        }
    }
}

/// Wait for opponents
///
/// A user has one ticket. Asking again keeps its place, asking for another game starts over, and
/// while its match is live nothing changes. Keep a socket open, or poll at least every 10 s.
#[utoipa::path(post, path = "/queue", tag = "queue", security(("token" = [])),
    request_body = QueueForm, responses((status = OK, body = QueueStatus)))]
pub async fn join_queue(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(form): Body<QueueForm>,
) -> Result<Json<QueueStatus>> {
    let game = games::named(&form.game)?;
    app.admission.check_queue(&caller.user, game).await?;
    tickets::take(&app.db, caller.user.id, game).await?;
    app.jobs.new_ticket.notify_one();
    look_at_queue(State(app), caller).await
}

/// My ticket, which this keeps alive
#[utoipa::path(get, path = "/queue", tag = "queue", security(("token" = [])),
    responses((status = OK, body = QueueStatus)))]
pub async fn look_at_queue(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<QueueStatus>> {
    let (user, now) = (caller.user.id, time::now());
    let ticket = tickets::of_user(&app.db, user).await?;
    let Some(waiting) = ticket.as_ref().filter(|it| it.match_id.is_none()) else {
        return Ok(Json(ticket.into()));
    };
    if tickets::needs_renewal(waiting.seen_at, now) {
        tickets::keep_alive(&app.db, &[user], now).await?;
    }
    let others_waiting = Some(tickets::count_others(&app.db, user, &waiting.game).await?);
    let strikes = leavers::of_user(&app.db, user).await?.strikes(now);
    let left_matches = (strikes > 0).then_some(strikes);
    let has_offer = tickets::has_bot_offer(&app.db, user, waiting).await?;
    let bot_offer = has_offer.then_some(BotOffer { accepted: waiting.accepts_bot });
    Ok(Json(QueueStatus { others_waiting, left_matches, bot_offer, ..ticket.into() }))
}

/// Accept my ticket's `bot_offer`
///
/// The ticket goes on waiting, and a third person who comes in time takes the bot's place. If there
/// is no offer just now, nothing changes.
#[utoipa::path(post, path = "/queue/bot-offer", tag = "queue", security(("token" = [])),
    responses((status = OK, body = QueueStatus)))]
pub async fn accept_bot_offer(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<QueueStatus>> {
    let user = caller.user.id;
    app.limits.check(Limit::Command, user).await?;
    if let Some(ticket) = tickets::of_user(&app.db, user).await?
        && tickets::has_bot_offer(&app.db, user, &ticket).await?
    {
        tickets::accept_bot(&app.db, user, ticket.joined_at).await?;
        app.jobs.new_ticket.notify_one();
    }
    look_at_queue(State(app), caller).await
}

/// Stop waiting
///
/// The answer is `matched` if that came first.
#[utoipa::path(delete, path = "/queue", tag = "queue", security(("token" = [])),
    responses((status = OK, body = QueueStatus)))]
pub async fn leave_queue(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<QueueStatus>> {
    tickets::leave(&app.db, caller.user.id).await?;
    Ok(Json(tickets::of_user(&app.db, caller.user.id).await?.into()))
}
