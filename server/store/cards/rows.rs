//! Collections in the database.

use game_core::cards::Card;

use super::collection::{Collection, Counts, Deck, card_ids};
use crate::base::ids::UserId;
use crate::base::random;
use crate::platform::db::{Db, DbOrTx, Tx, sql};

/// Holds a user's cards still until the transaction ends. Lock several users in id order.
pub async fn lock(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    // On MySQL this locks the row whether it is new or not.
    let insert = sql("INSERT INTO collections (user_id, deck) VALUES (?, '')").bind(user);
    insert.keep_on_conflict("user_id").execute(tx).await.map(drop)
}

pub async fn read_locked(tx: &mut Tx, user: UserId) -> sqlx::Result<Collection> {
    lock(tx, user).await?;
    read(tx, user).await
}

pub async fn read<'a>(on: impl Into<DbOrTx<'a>>, user: UserId) -> sqlx::Result<Collection> {
    let mut on = on.into();
    let deck = sql("SELECT deck FROM collections WHERE user_id = ?").bind(user);
    let Some((deck,)) = deck.optional::<(String,)>(on.reborrow()).await? else {
        return Ok(Collection::default());
    };
    let won = sql("SELECT card, copies FROM won_cards WHERE user_id = ?").bind(user);
    let won: Vec<(String, i64)> = won.all(on.reborrow()).await?;
    Ok(Collection {
        won: won.into_iter().map(|(card, copies)| (card, copies as usize)).collect(),
        saved_deck: deck.split_whitespace().map(str::to_owned).collect(),
        in_play: in_play(on, user).await?,
    })
}

/// The copies that the user has won of each card, and their deck.
pub async fn won_and_deck(db: &Db, user: UserId) -> sqlx::Result<(Counts, Vec<String>)> {
    let collection = read(db, user).await?;
    let deck = card_ids(&collection.deck());
    Ok((collection.won.into_iter().filter(|&(_, copies)| copies > 0).collect(), deck))
}

async fn in_play(on: DbOrTx<'_>, user: UserId) -> sqlx::Result<Counts> {
    let seats = sql("SELECT brought FROM match_seats WHERE staked = 1 AND user_id = ?").bind(user);
    let mut counts = Counts::new();
    for (brought,) in seats.all::<(String,)>(on).await? {
        let cards = serde_json::from_str::<Vec<Card>>(&brought);
        for card in cards.map_err(|error| sqlx::Error::Decode(error.into()))? {
            *counts.entry(card.id.to_string()).or_default() += 1;
        }
    }
    Ok(counts)
}

pub async fn save_deck(tx: &mut Tx, user: UserId, deck: &Deck) -> sqlx::Result<()> {
    let update = sql("UPDATE collections SET deck = ? WHERE user_id = ?");
    update.bind(card_ids(deck).join(" ")).bind(user).execute(tx).await.map(drop)
}

pub async fn add_copies(tx: &mut Tx, user: UserId, card: &str, copies: i64) -> sqlx::Result<()> {
    let insert = sql("INSERT INTO won_cards (user_id, card, copies)");
    let insert = insert.values([[user.into(), card.into(), copies.into()]]);
    insert.add_on_conflict(&["copies"]).execute(tx).await.map(drop)
}

/// The seed of the user's random stakes, which is made if there is none. They must be locked.
pub async fn draw_seed(tx: &mut Tx, user: UserId) -> sqlx::Result<u64> {
    let make = sql("UPDATE collections SET draw_seed = COALESCE(draw_seed, ?) WHERE user_id = ?");
    make.bind(random::number() as i64).bind(user).execute(&mut *tx).await?;
    let seed = sql("SELECT draw_seed FROM collections WHERE user_id = ?").bind(user);
    Ok(seed.number(tx).await? as u64)
}

pub async fn forget_draw_seed(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    let forget = sql("UPDATE collections SET draw_seed = NULL WHERE user_id = ?");
    forget.bind(user).execute(tx).await.map(drop)
}
