//! Where matches meet collections. Both steps run inside the match's own transaction: a deck is
//! fixed with the seat, and a trade with the result.

use game_core::Seat;
use game_core::cards::{Card, DeckRule, Transfer};
use match_core::Ending;

use super::rows;
use crate::base::ids::UserId;
use crate::base::random;
use crate::platform::db::Tx;

pub struct SeatedDeck {
    pub cards: Vec<Card>,
    /// False if it is to be staked, and another match has staked one of its cards.
    pub is_free: bool,
}

/// The five cards that `user` sits down with.
pub async fn deck_to_seat(
    tx: &mut Tx,
    user: UserId,
    rule: DeckRule,
    has_stakes: bool,
) -> sqlx::Result<SeatedDeck> {
    if has_stakes {
        rows::lock(tx, user).await?;
    }
    let collection = rows::read(&mut *tx, user).await?;
    let deck = match (rule.random, has_stakes) {
        (false, _) => collection.deck(),
        (true, false) => collection.draw(false, random::number()),
        // A stake is shown before the match, so leaving the table must not bring another.
        (true, true) => collection.draw(true, rows::draw_seed(tx, user).await?),
    };
    let is_free = !has_stakes || collection.can_stake(&deck);
    Ok(SeatedDeck { cards: deck.iter().map(|listing| listing.card.clone()).collect(), is_free })
}

/// Moves the cards that a match's result gives and takes. A bot has no collection: what it loses is
/// new, and what it wins is gone.
pub async fn trade(tx: &mut Tx, ending: &Ending) -> sqlx::Result<()> {
    for (seat, ended) in ending.seats.iter().enumerate() {
        let Some(user) = ended.user else { continue };
        if !ending.transfers.is_empty() {
            trade_for_seat(tx, user, seat, &ending.transfers).await?;
        }
        if ending.used_random_stakes {
            rows::forget_draw_seed(tx, user).await?;
        }
    }
    Ok(())
}

async fn trade_for_seat(
    tx: &mut Tx,
    user: UserId,
    seat: Seat,
    transfers: &[Transfer],
) -> sqlx::Result<()> {
    let mut collection = rows::read_locked(tx, user).await?;
    // Winnings first, so that a card that goes one way and comes back the other keeps its place.
    for Transfer { card, .. } in transfers.iter().filter(|it| it.to == seat) {
        *collection.won.entry(card.id.to_string()).or_default() += 1;
        rows::add_copies(tx, user, &card.id, 1).await?;
    }
    for Transfer { card, .. } in transfers.iter().filter(|it| it.from == seat) {
        if collection.lose(&card.id) {
            rows::add_copies(tx, user, &card.id, -1).await?;
        }
    }
    rows::save_deck(tx, user, &collection.deck()).await
}
