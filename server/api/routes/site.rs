//! What anyone may know of the site's settings.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use game_core::GameId;
use match_core::schemas;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::store::site_settings::{self, Registration, SiteSettings};

/// Each text is plain, and empty unless the operator has set it.
#[derive(Serialize, ToSchema)]
pub struct Site {
    /// Whether a forgotten password can be reset by email.
    password_reset: bool,
    name: String,
    /// Such as a licence number, for the foot of a page.
    legal_line: String,
    privacy_notice: String,
    /// An announcement.
    banner: String,
    registration: Registration,
    /// Whether someone new may play as a guest.
    guests: bool,
    /// Whether any registered user may make a club, or only those whom an administrator names.
    anyone_makes_clubs: bool,
    /// The ids of the games that are offered.
    #[schema(value_type = Vec<schemas::GameId>)]
    games: Vec<&'static str>,
}

impl Site {
    pub fn new(app: &AppState, settings: &SiteSettings) -> Self {
        Self {
            password_reset: app.mailer.is_some(),
            name: settings.name.clone(),
            legal_line: settings.legal_line.clone(),
            privacy_notice: settings.privacy_notice.clone(),
            banner: settings.banner.clone(),
            registration: settings.registration,
            guests: !settings.refuses_guests,
            anyone_makes_clubs: !settings.keeps_clubs_for_named,
            games: settings.games().into_iter().map(GameId::name).collect(),
        }
    }
}

/// What this site offers
#[utoipa::path(get, path = "/site", tag = "accounts", responses((status = OK, body = Site)))]
pub async fn describe_site(State(app): State<Arc<AppState>>) -> Result<Json<Site>> {
    Ok(Json(Site::new(&app, &site_settings::read(&app.db).await?)))
}
