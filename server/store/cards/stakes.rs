//! Where matches meet collections. Both steps run inside the match's own transaction: a deck is
//! fixed with the seat, and a trade with the result.

use game_core::Seat;
use game_core::cards::{Card, DeckRule, Transfer};
use match_core::Ending;

use super::collection::Deck;
use super::rows;
use crate::base::ids::UserId;
use crate::base::random;
use crate::platform::db::{DbOrTx, Tx};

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
    if !has_stakes {
        return Ok(SeatedDeck { cards: unstaked_deck(tx, user, rule).await?, is_free: true });
    }
    let collection = rows::read_locked(tx, user).await?;
    let deck = if rule.random {
        // A stake is shown before the match, so leaving the table must not bring another.
        collection.draw(true, rows::draw_seed(tx, user).await?)
    } else {
        collection.deck()
    };
    Ok(SeatedDeck { cards: cards_of(&deck), is_free: collection.can_stake(&deck) })
}

/// It needs no lock, as no card can change hands.
pub async fn unstaked_deck<'a>(
    on: impl Into<DbOrTx<'a>>,
    user: UserId,
    rule: DeckRule,
) -> sqlx::Result<Vec<Card>> {
    let collection = rows::read(on, user).await?;
    let deck =
        if rule.random { collection.draw(false, random::number()) } else { collection.deck() };
    Ok(cards_of(&deck))
}

fn cards_of(deck: &Deck) -> Vec<Card> {
    deck.iter().map(|listing| listing.card.clone()).collect()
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
