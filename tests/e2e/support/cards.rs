//! Collections, decks and Fantasy Kill's tables.

use std::collections::BTreeMap;

use game_core::cards;

use super::{Answer, Client, Pair, Server, Value, json, text};

/// Copies, by card id.
pub type Owned = BTreeMap<String, i64>;

pub const FIRST_DECK: [&str; 5] =
    ["bamboo-beetle", "hearth-cat", "moon-rabbit", "sprout-rabbit", "spark-mouse"];

pub fn is_starter(id: &str) -> bool {
    cards::listing(id).unwrap().starter
}

/// The ids in a list of cards.
pub fn ids_of(cards: &Value) -> Vec<String> {
    cards.as_array().unwrap().iter().map(|card| text(&card["id"])).collect()
}

pub fn fantasy_kill(seats: [&str; 2], options: Value) -> Value {
    json!({"game": "fantasy-kill", "seats": seats, "options": options, "turn_seconds": 0})
}

impl Server {
    /// A guest who has won these cards, and has the first five of them at the front of their deck.
    pub async fn collector(&self, won: &[&str]) -> Client {
        let guest = self.guest().await;
        guest.put_deck(&FIRST_DECK).await.ok();
        let user = format!("(SELECT id FROM users WHERE public_id = '{}')", guest.id);
        for card in won.iter().collect::<std::collections::BTreeSet<_>>() {
            let copies = won.iter().filter(|&other| other == card).count();
            let insert = format!("INSERT INTO won_cards VALUES ({user}, '{card}', {copies})");
            self.database.execute(&insert).await;
        }
        guest.put_deck(&[won, &FIRST_DECK].concat()[..5]).await.ok();
        guest
    }
}

impl Client {
    pub async fn put_deck(&self, cards: &[&str]) -> Answer {
        self.put("/me/deck", json!({"cards": cards})).await
    }

    pub async fn deck(&self) -> Vec<String> {
        serde_json::from_value(self.get("/me/deck").await.ok()["cards"].take()).unwrap()
    }

    /// The count called `field` for each card, leaving out the zeros.
    pub async fn count_cards(&self, field: &str) -> Owned {
        let cards = self.items("/me/cards?limit=200").await;
        let counts = cards.iter().map(|card| (text(&card["id"]), card[field].as_i64().unwrap()));
        counts.filter(|&(_, count)| count != 0).collect()
    }

    /// What this user has besides one of each starter, such as `ember-fox:2 gale-fox:1`.
    pub async fn winnings(&self) -> String {
        let owned = self.count_cards("copies").await.into_iter();
        let won = owned.map(|(id, copies)| (copies - i64::from(is_starter(&id)), id));
        let won =
            won.filter(|(copies, _)| *copies != 0).map(|(copies, id)| format!("{id}:{copies}"));
        won.collect::<Vec<_>>().join(" ")
    }
}

impl Pair {
    pub async fn at_cards(players: [&Client; 2], options: Value) -> Self {
        let created = players[0].post("/matches", fantasy_kill(["me", "open"], options)).await;
        let created = created.created();
        assert_eq!(players[1].join(&created["code"]).await.ok()["status"], "playing");
        Self { id: text(&created["id"]), players: players.map(Client::clone) }
    }
}
