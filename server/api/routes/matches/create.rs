//! Creating a match.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use game_core::{GameId, Setup};
use serde::Deserialize;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::admission::check_room;
use super::machine::{Header, NewMatch, Occupant, Origin, Player, Snapshot, Terms};
use super::routes::{SnapshotJson, look};
use super::store::{self, Idempotency, MatchId, SeatingError};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::db::{self, Db, Tx, sql};
use crate::http::Body;
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::timestamp::Timestamp;
use crate::{games, random, text};

const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
const DEFAULT_TURN_SECONDS: u32 = 30;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(create_match))
}

#[derive(Deserialize, ToSchema)]
struct MatchForm {
    #[schema(example = "gomoku")]
    game: String,
    /// In seat order: `me`, `open`, or a bot such as `bot:easy`.
    #[schema(example = json!(["me", "bot:easy"]))]
    seats: Vec<String>,
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<Map<String, Value>>,
    /// 2 to 86,400, or 0 for no clock. The default is 30, or 0 when only one user takes part.
    turn_seconds: Option<u32>,
    /// Whether the lobby lists the match.
    public: Option<bool>,
}

/// Create a match
///
/// It starts as soon as no seat is open.
#[utoipa::path(post, path = "/matches", tag = "matches", security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header,
        description = "Repeating a request with the same key returns the same match")),
    request_body = MatchForm, responses((status = CREATED, body = Snapshot)))]
async fn create_match(
    State(app): State<App>,
    caller: Caller,
    headers: HeaderMap,
    Body(form): Body<MatchForm>,
) -> Result<(StatusCode, SnapshotJson)> {
    let user = caller.user.id;
    let new = plan(form, &(&caller.user).into())?;
    let key = headers.get(IDEMPOTENCY_KEY).filter(|key| !key.is_empty());
    let idempotency = key.map(|key| Idempotency {
        key: Sha256::digest(key.as_bytes()).into(),
        request: fingerprint(&new),
    });
    let id = match created_earlier(&app.db, user, idempotency).await? {
        Some(id) => id,
        None => {
            app.limits.check(Limit::NewMatch, user).await?;
            check_room(&app, user, None).await?;
            insert(&app.db, new, user, idempotency).await?
        }
    };
    Ok((StatusCode::CREATED, look(&app, &id, Some(user)).await?))
}

/// Stores a match for people whom the queue has brought together, in random seats.
pub async fn create_from_queue(
    tx: &mut Tx,
    setup: Setup,
    mut players: Vec<Player>,
    rated: bool,
) -> Result<(MatchId, String)> {
    let seat_one = |_| Occupant::User(players.swap_remove(random::below(players.len())));
    let seats = (0..setup.game().info().seats).map(seat_one).collect();
    let turn_seconds = DEFAULT_TURN_SECONDS;
    let terms = Terms { setup, turn_seconds, public: false, rated, queued: true, host: None };
    let header = Header::fresh(terms, Timestamp::now());
    let new = NewMatch { header, seats, origin: Origin::Queue };
    Ok((store::insert(tx, &new, None).await?, new.header.public_id))
}

fn plan(form: MatchForm, me: &Player) -> Result<NewMatch> {
    let game = games::named(&form.game)?;
    let setup = games::set_up(game, form.options)?;
    let seats = read_seats(game, &form.seats, me)?;
    let public = form.public.unwrap_or(false);
    let awaits_others = seats.contains(&Occupant::Open);
    let turn_seconds = match form.turn_seconds {
        None if awaits_others => DEFAULT_TURN_SECONDS,
        None => 0,
        Some(seconds @ (0 | 2..=86_400)) => seconds,
        Some(_) => {
            let detail = "turn_seconds is 2 to 86400, or 0 for no clock";
            return Err(Problem::invalid("turn_seconds", detail));
        }
    };
    let origin = if awaits_others {
        if public { Origin::Lobby } else { Origin::Invite }
    } else if seats.iter().any(|seat| seat.bot().is_some()) {
        Origin::Bots
    } else {
        Origin::Device
    };
    let terms =
        Terms { setup, turn_seconds, public, rated: false, queued: false, host: Some(me.id) };
    Ok(NewMatch { header: Header::fresh(terms, Timestamp::now()), seats, origin })
}

fn read_seats(game: GameId, names: &[String], me: &Player) -> Result<Vec<Occupant>> {
    let invalid = |detail: String| Problem::invalid("seats", detail);
    let info = game.info();
    if names.len() != info.seats {
        return Err(invalid(format!("{game} has {} seats, not {}", info.seats, names.len())));
    }
    let read = |name: &String| match text::fold(name).as_str() {
        "me" => Ok(Occupant::User(me.clone())),
        "open" => Ok(Occupant::Open),
        other => match other.strip_prefix("bot:") {
            Some(level) => games::bot_level(game, level, "seats").map(Occupant::Bot),
            None => Err(invalid(format!("{name:?} is not me, open or a bot such as bot:easy"))),
        },
    };
    let seats: Vec<Occupant> = names.iter().map(read).collect::<Result<_>>()?;
    match seats.iter().filter_map(Occupant::user).count() {
        0 => Err(invalid("one seat must be \"me\"".to_owned())),
        1 => Ok(seats),
        mine if mine == seats.len() && info.shared_device => Ok(seats),
        _ => Err(invalid(format!("in {game} only one seat may be \"me\""))),
    }
}

/// The same for two requests that ask for the same match, however they spell it.
fn fingerprint(new: &NewMatch) -> [u8; 32] {
    let Terms { setup, turn_seconds, public, .. } = &new.header.terms;
    let seats: Vec<_> = new.seats.iter().map(|seat| (seat.user().is_some(), seat.bot())).collect();
    let asked = serde_json::json!([setup.game(), setup.options(), seats, turn_seconds, public]);
    Sha256::digest(asked.to_string()).into()
}

async fn created_earlier(
    db: &Db,
    user: UserId,
    idempotency: Option<Idempotency>,
) -> Result<Option<String>> {
    let Some(Idempotency { key, request }) = idempotency else {
        return Ok(None);
    };
    let earlier: Option<(String, Vec<u8>)> = sql("SELECT public_id, request_hash FROM matches")
        .push("WHERE created_by = ? AND idempotency_key = ?")
        .bind(user)
        .bind(key)
        .optional(db)
        .await?;
    match earlier {
        Some((_, asked)) if asked != request => {
            Err(Problem::invalid(IDEMPOTENCY_KEY, "this key was used for a different match"))
        }
        earlier => Ok(earlier.map(|(id, _)| id)),
    }
}

async fn insert(
    db: &Db,
    mut new: NewMatch,
    user: UserId,
    idempotency: Option<Idempotency>,
) -> Result<String> {
    const TRIES_FOR_A_FREE_CODE: usize = 3;
    for _ in 0..TRIES_FOR_A_FREE_CODE {
        let mut tx = db.begin().await?;
        let error = match store::insert(&mut tx, &new, idempotency).await {
            Ok(_) => {
                tx.commit().await?;
                return Ok(new.header.public_id);
            }
            Err(SeatingError::Declined(problem)) => return Err(problem),
            Err(SeatingError::Database(error)) => error,
        };
        drop(tx);
        // The same request, sent twice at once.
        if db::is_duplicate(&error, "idempotency_key") {
            return created_earlier(db, user, idempotency).await?.ok_or_else(Problem::unavailable);
        }
        if !db::is_duplicate(&error, "code") {
            return Err(error.into());
        }
        new.header = Header::fresh(new.header.terms, new.header.created_at);
    }
    Err(Problem::unavailable())
}
