//! Where matches meet collections. Both steps run inside the match's own transaction: a deck is
//! fixed with the seat, and a trade with the result.

use game_core::Setup;
use game_core::cards::{Card, DeckRule};

use super::store;
use crate::accounts::UserId;
use crate::db::Tx;

/// What a finished match does to one user's cards.
pub struct Trade {
    pub user: UserId,
    pub won: Vec<Card>,
    pub lost: Vec<Card>,
}

/// The five cards that `user` sits down with, or `None` if another match has staked one of them.
pub async fn deck_to_seat(
    tx: &mut Tx,
    user: UserId,
    rule: DeckRule,
    has_stakes: bool,
) -> sqlx::Result<Option<Vec<Card>>> {
    if has_stakes {
        store::lock(tx, user).await?;
    }
    let collection = store::read(tx, user).await?;
    let deck = if rule.random { collection.draw(has_stakes) } else { collection.deck() };
    let is_free = !has_stakes || collection.can_stake(&deck);
    Ok(is_free.then(|| deck.iter().map(|listing| listing.card.clone()).collect()))
}

pub async fn settle(tx: &mut Tx, trade: &Trade) -> sqlx::Result<()> {
    let mut collection = store::read_locked(tx, trade.user).await?;
    // Winnings first, so that a card that goes one way and comes back the other keeps its place.
    for card in &trade.won {
        *collection.won.entry(card.id.to_string()).or_default() += 1;
        store::add_copies(tx, trade.user, &card.id, 1).await?;
    }
    for card in &trade.lost {
        if collection.lose(&card.id) {
            store::add_copies(tx, trade.user, &card.id, -1).await?;
        }
    }
    store::save_deck(tx, trade.user, &collection.deck()).await
}

/// Whether someone may see the cards that a seat has staked, before they are dealt.
pub fn shows_stake(setup: &Setup, is_own_seat: bool) -> bool {
    setup.has_stakes() && setup.deck_rule().is_some_and(|rule| rule.open || is_own_seat)
}
