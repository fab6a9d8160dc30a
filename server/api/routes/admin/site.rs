//! The operator's own settings.

use std::collections::HashSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use game_core::GameId;
use match_core::schemas;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::api::body::Body;
use crate::api::caller::Admin;
use crate::api::routes::site::Site;
use crate::api::state::AppState;
use crate::base::fields::{self, check_length};
use crate::base::problem::{Problem, Result};
use crate::base::{games, text};
use crate::store::audit::{AuditAction, AuditEntry};
use crate::store::site_settings::{self, Registration, SiteSettings};

const MOST_BLOCKED_WORDS: usize = 500;
const SHORTEST_CODE: usize = 6;

#[derive(Serialize, ToSchema)]
pub struct AdminSite {
    #[serde(flatten)]
    site: Site,
    invitation_code: String,
    /// No new nickname may hold one of these.
    blocked_words: Vec<String>,
}

impl AdminSite {
    fn new(app: &AppState, settings: &SiteSettings) -> Self {
        Self {
            site: Site::new(app, settings),
            invitation_code: settings.invitation_code.clone(),
            blocked_words: settings.blocked_words.clone(),
        }
    }
}

/// The site's settings
#[utoipa::path(get, path = "/admin/site", tag = "admin", security(("token" = [])),
    responses((status = OK, body = AdminSite)))]
pub async fn get_site(_: Admin, State(app): State<Arc<AppState>>) -> Result<Json<AdminSite>> {
    Ok(Json(AdminSite::new(&app, &site_settings::read(&app.db).await?)))
}

/// A field that is left out stays as it is. An empty text clears one.
#[derive(Deserialize, ToSchema)]
pub struct SiteChange {
    /// Up to 40 characters.
    name: Option<String>,
    /// Up to 200 characters.
    legal_line: Option<String>,
    /// Up to 10,000 characters, on any number of lines.
    privacy_notice: Option<String>,
    /// Up to 300 characters.
    banner: Option<String>,
    #[schema(value_type = Option<Registration>)]
    registration: Option<String>,
    /// 6 to 40 characters. Letter case and spaces do not matter to whoever types it.
    invitation_code: Option<String>,
    guests: Option<bool>,
    anyone_makes_clubs: Option<bool>,
    /// The ids of the games to offer; at least one.
    #[schema(value_type = Option<Vec<schemas::GameId>>)]
    games: Option<Vec<String>>,
    /// Up to 500, each of up to 30 characters.
    blocked_words: Option<Vec<String>>,
}

/// Change the site's settings
///
/// They hold on every node at once. Accounts and matches that exist already go on.
#[utoipa::path(put, path = "/admin/site", tag = "admin", security(("token" = [])),
    request_body = SiteChange, responses((status = OK, body = AdminSite)))]
pub async fn change_site(
    admin: Admin,
    State(app): State<Arc<AppState>>,
    Body(change): Body<SiteChange>,
) -> Result<Json<AdminSite>> {
    let mut tx = app.db.begin().await?;
    let mut settings = site_settings::lock(&mut tx).await?;
    let before = json!(AdminSite::new(&app, &settings));
    change.apply(&mut settings)?;
    let after = AdminSite::new(&app, &settings);
    let fields = json!(after);
    let fields = fields.as_object().into_iter().flatten();
    let changed: Vec<&str> =
        fields.filter(|&(name, value)| before[name] != *value).map(|(name, _)| &**name).collect();
    if !changed.is_empty() {
        site_settings::save(&mut tx, &settings).await?;
        let entry = AuditEntry::by(&admin.0, AuditAction::ChangeSite).with(changed.join(", "));
        entry.commit_with(tx).await?;
    }
    Ok(Json(after))
}

impl SiteChange {
    fn apply(self, settings: &mut SiteSettings) -> Result<()> {
        let lines = [
            ("name", self.name, 40, &mut settings.name),
            ("legal_line", self.legal_line, 200, &mut settings.legal_line),
            ("banner", self.banner, 300, &mut settings.banner),
            ("invitation_code", self.invitation_code, 40, &mut settings.invitation_code),
        ];
        for (field, given, longest, stored) in lines {
            if let Some(given) = given {
                *stored = fields::one_line(field, &given, 0..=longest)?;
            }
        }
        if let Some(notice) = self.privacy_notice {
            let notice = notice.replace("\r\n", "\n");
            settings.privacy_notice = fields::plain_text("privacy_notice", &notice, 0..=10_000)?;
        }
        if let Some(registration) = self.registration {
            settings.registration = fields::choice("registration", &registration)?;
        }
        if let Some(guests) = self.guests {
            settings.refuses_guests = !guests;
        }
        if let Some(anyone) = self.anyone_makes_clubs {
            settings.keeps_clubs_for_named = !anyone;
        }
        if let Some(offered) = self.games {
            settings.withdrawn_games = all_games_but(&offered)?;
        }
        if let Some(words) = self.blocked_words {
            settings.blocked_words = blocked_words(&words)?;
        }
        if settings.registration == Registration::Code || !settings.invitation_code.is_empty() {
            let code = settings.invitation_code.replace(' ', "");
            check_length("invitation_code", &code, SHORTEST_CODE..=40)?;
        }
        Ok(())
    }
}

fn all_games_but(offered: &[String]) -> Result<Vec<String>> {
    let read =
        |name: &String| games::named(name).map_err(|it| Problem::invalid("games", it.detail));
    let offered: Vec<GameId> = offered.iter().map(read).collect::<Result<_>>()?;
    if offered.is_empty() {
        return Err(Problem::invalid("games", "offer at least one game").with_reason("too_short"));
    }
    let withdrawn = GameId::ALL.iter().filter(|game| !offered.contains(game));
    Ok(withdrawn.map(|game| game.name().to_owned()).collect())
}

/// Blank lines and repeats are dropped, as a pasted list has them.
fn blocked_words(given: &[String]) -> Result<Vec<String>> {
    let (mut words, mut seen) = (Vec::new(), HashSet::from([String::new()]));
    for word in given.iter().filter(|word| seen.insert(text::fold(word))) {
        words.push(fields::one_line("blocked_words", word, 0..=30)?);
    }
    if words.len() > MOST_BLOCKED_WORDS {
        let detail = format!("a site may block {MOST_BLOCKED_WORDS} words");
        return Err(Problem::invalid("blocked_words", detail).with_reason("too_long"));
    }
    Ok(words)
}
