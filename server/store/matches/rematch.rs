//! What a rematch depends on outside its match.

use match_core::{DeckHash, RematchFacts, Terms};

use crate::base::ids::UserId;
use crate::platform::db::Db;
use crate::store::{blocks, cards, child_modes};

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
