//! The catalogue, my cards and my deck.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use game_core::cards::Listing;
use match_core::DealtCard;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::search::CardSearch;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::query::Query;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::base::text;
use crate::base::translated::Translated;
use crate::platform::limits::Limit;
use crate::services::interventions;
use crate::store::cards::{self, card_ids};
use crate::store::page::{Page, Paging};

#[derive(Serialize, ToSchema)]
pub struct Card {
    #[serde(flatten)]
    dealt: DealtCard,
    name: Translated,
    /// From 1, the weakest, to 5.
    tier: u8,
    /// Whether everyone has it from the start, and for good.
    starter: bool,
    art: CardArt,
}

/// The parts from which a client composes the picture.
#[derive(Serialize, ToSchema)]
pub struct CardArt {
    figure: &'static str,
    ornament: &'static str,
}

impl From<&'static Listing> for Card {
    fn from(listing: &'static Listing) -> Self {
        Self {
            dealt: (&listing.card).into(),
            name: Translated { en: &listing.name_en, zh: &listing.name_zh },
            tier: listing.tier,
            starter: listing.starter,
            art: CardArt { figure: &listing.figure, ornament: &listing.ornament },
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct OwnedCard {
    #[serde(flatten)]
    card: Card,
    copies: usize,
    /// The copies that are staked in live matches.
    staked: usize,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Deck {
    /// Five ids. A card may be there as often as it is owned.
    cards: Vec<String>,
}

/// Fantasy Kill's cards, lowest tier first
#[utoipa::path(get, path = "/cards", tag = "cards", security((), ("token" = [])),
    params(CardSearch, Paging), responses((status = OK, body = Page<Card>)))]
pub async fn list_cards(
    _: Option<Caller>,
    Query(search): Query<CardSearch>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Card>>> {
    let found = search.run()?.into_iter().map(Card::from).collect();
    paging.page_of_all(found, |card| card.dealt.id).map(Json)
}

/// The cards that I own
#[utoipa::path(get, path = "/me/cards", tag = "cards", security(("token" = [])),
    params(CardSearch, Paging), responses((status = OK, body = Page<OwnedCard>)))]
pub async fn my_cards(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Query(search): Query<CardSearch>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OwnedCard>>> {
    // The cursor's own card may have been lost since the page before.
    let found = paging.after_cursor(search.run()?, |listing| &listing.card.id)?;
    let collection = cards::read(&app.db, caller.user.id).await?;
    let owned = found.into_iter().map(|listing| OwnedCard {
        card: listing.into(),
        copies: collection.copies(listing),
        staked: collection.staked(listing),
    });
    let owned = owned.filter(|owned| owned.copies > 0).collect();
    Ok(Json(paging.page(owned, |owned| owned.card.dealt.id)))
}

/// The deck that I bring to a match
#[utoipa::path(get, path = "/me/deck", tag = "cards", security(("token" = [])),
    responses((status = OK, body = Deck)))]
pub async fn get_deck(State(app): State<Arc<AppState>>, caller: Caller) -> Result<Json<Deck>> {
    let collection = cards::read(&app.db, caller.user.id).await?;
    Ok(Json(Deck { cards: card_ids(&collection.deck()) }))
}

/// Save my deck
///
/// The matches in which I have a seat keep the deck that I sat down with.
#[utoipa::path(put, path = "/me/deck", tag = "cards", security(("token" = [])),
    request_body = Deck, responses((status = OK, body = Deck)))]
pub async fn put_deck(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(form): Body<Deck>,
) -> Result<Json<Deck>> {
    let user = caller.user.id;
    app.limits.check(Limit::Command, user).await?;
    let cards: Vec<String> = form.cards.iter().map(|id| text::fold(id)).collect();
    let mut tx = app.db.begin().await?;
    let deck = cards::read_locked(&mut tx, user).await?.check_deck(&cards)?;
    cards::save_deck(&mut tx, user, &deck).await?;
    tx.commit().await?;
    interventions::review_wishes(&app.db, &*app.hub, user).await;
    Ok(Json(Deck { cards }))
}
