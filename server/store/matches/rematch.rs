//! What a rematch depends on outside its match.

use match_core::{DeckHash, RematchFacts, Terms};

use super::look_up::{self, Outline};
use crate::base::ids::UserId;
use crate::base::problem::Problem;
use crate::platform::db::Db;
use crate::store::site_settings::{self, SiteSettings};
use crate::store::{blocks, cards, child_modes};

/// What decides whether one user may wish for a rematch.
pub struct WishTerms {
    pub outline: Outline,
    pub is_child: bool,
    pub settings: SiteSettings,
}

/// In one statement, since a busy server asks twice for every match.
pub async fn wish_terms(db: &Db, public_id: &str, user: UserId) -> Result<WishTerms, Problem> {
    #[derive(sqlx::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        outline: Outline,
        is_child: bool,
        settings: Option<String>,
    }

    let select = look_up::select_outline()
        .push(", EXISTS (SELECT 1 FROM child_modes WHERE user_id = ?) AS is_child, (")
        .push(site_settings::SELECT)
        .push(") AS settings FROM matches WHERE public_id = ?");
    let row = select.bind(user).bind(public_id).optional(db).await?;
    let Row { outline, is_child, settings } = row.ok_or_else(Problem::no_such_match)?;
    Ok(WishTerms { outline, is_child, settings: site_settings::parse(settings)? })
}

pub async fn rematch_facts(db: &Db, terms: &Terms, users: &[UserId]) -> sqlx::Result<RematchFacts> {
    let mut decks = Vec::new();
    if terms.setup.deck_rule().is_some_and(|rule| !rule.random) {
        for &user in users {
            let deck = cards::read(db, user).await?.deck();
            decks.push((user, DeckHash::of(cards::card_ids(&deck))));
        }
    }
    let are_kept_apart = blocks::any_among(db, users).await?
        || (terms.is_open_to_strangers() && child_modes::any_among(db, users).await?);
    Ok(RematchFacts { are_kept_apart, decks })
}
