//! A user's stars for rungs, lessons and puzzles.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use match_core::{MOST_STARS, schemas};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::{Problem, Result};
use crate::base::{fields, games, text};
use crate::platform::limits::Limit;
use crate::store::page::Page;
use crate::store::progress::{self, Earned, Progress, ProgressKind};
use crate::store::users;

const MOST_ITEMS_AT_ONCE: usize = 500;
const LONGEST_ID: usize = 32;

/// All my stars
///
/// They come on one page, since a device needs them all.
#[utoipa::path(get, path = "/me/progress", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = Page<Progress>)))]
pub async fn my_progress(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<Page<Progress>>> {
    Ok(Json(Page::whole(progress::of_user(&app.db, caller.user.id).await?)))
}

#[derive(Deserialize, ToSchema)]
pub struct DeviceProgress {
    /// At most 500.
    items: Vec<DeviceStars>,
}

#[derive(Deserialize, ToSchema)]
struct DeviceStars {
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[schema(value_type = ProgressKind)]
    kind: String,
    /// A rung's level, or up to 32 letters, digits, `-` and `_`.
    id: String,
    /// 1 to 3.
    stars: u8,
}

impl DeviceStars {
    fn read(&self) -> Result<Earned> {
        let (game, kind) = (games::named(&self.game)?, fields::choice("kind", &self.kind)?);
        let item = text::fold(&self.id);
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        // A device may know lessons and puzzles that this release does not, so any plain id passes.
        let is_known = match kind {
            ProgressKind::Rung => game.info().ladder.iter().any(|level| level.name() == item),
            _ => (1..=LONGEST_ID).contains(&item.len()) && item.bytes().all(is_plain),
        };
        if !is_known {
            let kind: &str = kind.into();
            return Err(Problem::invalid("id", format!("no {kind} can be called {item:?}")));
        }
        if !(1..=MOST_STARS).contains(&self.stars) {
            return Err(Problem::invalid("stars", format!("stars are 1 to {MOST_STARS}")));
        }
        Ok(Earned { game, kind, item, stars: self.stars })
    }
}

/// Merge a device's stars into mine
///
/// For each item the higher number stays, so this is safe to resend. It answers as `GET` does.
#[utoipa::path(post, path = "/me/progress", tag = "accounts", security(("token" = [])),
    request_body = DeviceProgress, responses((status = OK, body = Page<Progress>)))]
pub async fn merge_progress(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(form): Body<DeviceProgress>,
) -> Result<Json<Page<Progress>>> {
    if form.items.len() > MOST_ITEMS_AT_ONCE {
        let detail = format!("send at most {MOST_ITEMS_AT_ONCE} items at once");
        return Err(Problem::invalid("items", detail).with_reason("too_long"));
    }
    let read = |(index, item): (usize, &DeviceStars)| {
        item.read().map_err(|fault| Problem::invalid("items", format!("items[{index}]: {fault}")))
    };
    let mut sent: Vec<Earned> = form.items.iter().enumerate().map(read).collect::<Result<_>>()?;
    // Of two for the same new item, the first is stored.
    sent.sort_by_key(|earned| Reverse(earned.stars));
    app.limits.check(Limit::Progress, caller.user.id).await?;
    let mut tx = app.db.begin().await?;
    users::lock(&mut tx, &caller.user.public_id).await?;
    progress::merge(&mut tx, caller.user.id, sent).await?;
    tx.commit().await?;
    my_progress(State(app), caller).await
}
