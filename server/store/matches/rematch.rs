//! What a rematch depends on outside its match.

use game_core::Setup;
use match_core::{DeckHash, RematchFacts};

use crate::base::ids::UserId;
use crate::platform::db::Db;
use crate::store::{blocks, cards};

pub async fn rematch_facts(db: &Db, setup: &Setup, users: &[UserId]) -> sqlx::Result<RematchFacts> {
    let mut decks = Vec::new();
    if setup.deck_rule().is_some_and(|rule| !rule.random) {
        for &user in users {
            let deck = cards::read(db, user).await?.deck();
            decks.push((user, DeckHash::of(cards::card_ids(&deck))));
        }
    }
    Ok(RematchFacts { has_block: blocks::any_among(db, users).await?, decks })
}
