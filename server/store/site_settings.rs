//! What an operator sets in the console. Each use reads it from the database, so that a change holds
//! on every node at once.

use game_core::GameId;
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};
use utoipa::ToSchema;

use super::tickets;
use crate::base::names::NameRules;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text;
use crate::platform::db::{Db, Tx, sql};

pub(super) const SELECT: &str = "SELECT settings FROM site_settings WHERE id = 1";

/// It is stored as JSON, so its names are a stored format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteSettings {
    pub name: String,
    pub legal_line: String,
    pub privacy_notice: String,
    pub banner: String,
    pub registration: Registration,
    pub invitation_code: String,
    pub refuses_guests: bool,
    pub keeps_clubs_for_named: bool,
    /// Those that are not offered, so that a later release's new game is.
    pub withdrawn_games: Vec<String>,
    pub blocked_words: Vec<String>,
}

/// Who may register. `code` means those who have the site's invitation code.
#[derive(
    Clone, Copy, Default, PartialEq, EnumString, VariantNames, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = RegistrationMode)]
pub enum Registration {
    #[default]
    Open,
    Code,
    Closed,
}

impl SiteSettings {
    pub fn name_rules(&self) -> NameRules {
        NameRules::new(&self.name, &self.blocked_words)
    }

    pub fn offers(&self, game: &str) -> bool {
        !self.withdrawn_games.iter().any(|withdrawn| withdrawn == game)
    }

    pub fn games(&self) -> Vec<GameId> {
        GameId::ALL.iter().copied().filter(|game| self.offers(game.name())).collect()
    }

    pub fn check_offers(&self, game: &str) -> Result<()> {
        let refusal = || Code::Forbidden.because(format!("this site does not offer {game}"));
        if self.offers(game) { Ok(()) } else { Err(refusal().with_reason("game_not_offered")) }
    }

    pub fn check_may_register(&self, code: Option<&str>) -> Result<()> {
        let as_compared = |code: &str| text::fold(code).replace(' ', "");
        match self.registration {
            Registration::Code
                if code.map(as_compared) != Some(as_compared(&self.invitation_code)) =>
            {
                let detail = "registering here needs the site's invitation code";
                Err(Problem::invalid("invitation_code", detail).with_reason("wrong_code"))
            }
            Registration::Closed => {
                let detail = "this site takes no new registrations";
                Err(Code::Forbidden.because(detail).with_reason("registration_closed"))
            }
            _ => Ok(()),
        }
    }

    pub fn check_takes_guests(&self) -> Result<()> {
        let refusal = Code::Forbidden.because("this site takes no guests; sign in or register");
        if self.refuses_guests { Err(refusal.with_reason("guests_off")) } else { Ok(()) }
    }
}

pub async fn read(db: &Db) -> Result<SiteSettings> {
    parse(sql(SELECT).column(db).await?.pop())
}

/// Holds the settings still until the transaction ends.
pub async fn lock(tx: &mut Tx) -> Result<SiteSettings> {
    let insert = sql("INSERT INTO site_settings (id, settings) VALUES (1, '{}')");
    insert.keep_on_conflict("id").execute(&mut *tx).await?;
    parse(sql(SELECT).for_update().column(tx).await?.pop())
}

pub async fn save(tx: &mut Tx, settings: &SiteSettings) -> sqlx::Result<()> {
    let json = serde_json::json!(settings).to_string();
    sql("UPDATE site_settings SET settings = ? WHERE id = 1").bind(json).execute(&mut *tx).await?;
    for game in &settings.withdrawn_games {
        tickets::cancel_all_for(tx, game).await?;
    }
    Ok(())
}

/// `None` on a site whose settings have never been saved.
pub(super) fn parse(stored: Option<String>) -> Result<SiteSettings> {
    serde_json::from_str(stored.as_deref().unwrap_or("{}")).map_err(Problem::internal)
}
