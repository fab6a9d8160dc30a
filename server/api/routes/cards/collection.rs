//! The catalogue, my cards and my deck.

use axum::Json;
use axum::extract::State;
use game_core::cards::{Element, Listing};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::collection::ids;
use super::search::Search;
use super::store;
use crate::accounts::Caller;
use crate::app::App;
use crate::http::{Body, Page, Paging, Query, Translated};
use crate::limits::Limit;
use crate::problem::Result;
use crate::text;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_cards))
        .routes(routes!(my_cards))
        .routes(routes!(get_deck, put_deck))
}

/// A card as a match keeps it. An edge is 1 to 10, which is shown as A.
#[derive(Serialize, ToSchema)]
pub struct DealtCard {
    id: &'static str,
    top: u8,
    right: u8,
    bottom: u8,
    left: u8,
    /// `wood`, `fire`, `earth`, `metal`, `water` or null.
    #[schema(required)]
    element: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct Card {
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
struct CardArt {
    figure: &'static str,
    ornament: &'static str,
}

impl From<&'static Listing> for Card {
    fn from(listing: &'static Listing) -> Self {
        let [top, right, bottom, left] = listing.card.edges();
        let element = listing.card.element.map(Element::name);
        Self {
            dealt: DealtCard { id: &listing.card.id, top, right, bottom, left, element },
            name: Translated { en: &listing.name_en, zh: &listing.name_zh },
            tier: listing.tier,
            starter: listing.starter,
            art: CardArt { figure: &listing.figure, ornament: &listing.ornament },
        }
    }
}

#[derive(Serialize, ToSchema)]
struct OwnedCard {
    #[serde(flatten)]
    card: Card,
    copies: usize,
    /// The copies that are staked in live matches.
    staked: usize,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Deck {
    /// Five ids. A card may be there as often as it is owned.
    cards: Vec<String>,
}

/// Fantasy Kill's cards, lowest tier first
#[utoipa::path(get, path = "/cards", tag = "cards", security((), ("token" = [])),
    params(Search, Paging), responses((status = OK, body = Page<Card>)))]
async fn list_cards(
    _: Option<Caller>,
    Query(search): Query<Search>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Card>>> {
    let cards = search.run()?.into_iter().map(Card::from).collect();
    paging.page_of_all(cards, |card| card.dealt.id).map(Json)
}

/// The cards that I own
#[utoipa::path(get, path = "/me/cards", tag = "cards", security(("token" = [])),
    params(Search, Paging), responses((status = OK, body = Page<OwnedCard>)))]
async fn my_cards(
    State(app): State<App>,
    caller: Caller,
    Query(search): Query<Search>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OwnedCard>>> {
    // The cursor's own card may have been lost since the page before.
    let found = paging.after_cursor(search.run()?, |listing| &listing.card.id)?;
    let collection = store::read(&app.db, caller.user.id).await?;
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
async fn get_deck(State(app): State<App>, caller: Caller) -> Result<Json<Deck>> {
    let collection = store::read(&app.db, caller.user.id).await?;
    Ok(Json(Deck { cards: ids(&collection.deck()) }))
}

/// Save my deck
///
/// The matches in which I have a seat keep the deck that I sat down with.
#[utoipa::path(put, path = "/me/deck", tag = "cards", security(("token" = [])),
    request_body = Deck, responses((status = OK, body = Deck)))]
async fn put_deck(
    State(app): State<App>,
    caller: Caller,
    Body(form): Body<Deck>,
) -> Result<Json<Deck>> {
    let user = caller.user.id;
    app.limits.check(Limit::Command, user).await?;
    let cards: Vec<String> = form.cards.iter().map(|id| text::fold(id)).collect();
    let mut tx = app.db.begin().await?;
    let deck = store::read_locked(&mut tx, user).await?.check_deck(&cards)?;
    store::save_deck(&mut tx, user, &deck).await?;
    tx.commit().await?;
    Ok(Json(Deck { cards }))
}
