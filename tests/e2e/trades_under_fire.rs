//! Many matches over the same few cards, with every request sent twice and the server killed
//! again and again. Afterwards the collections must be what the replays add up to.

use std::cell::Cell;
use std::collections::BTreeSet;

use futures_util::future::join_all;
use game_core::cards;
use reqwest::{Method, RequestBuilder};

use crate::support::*;

const USERS: usize = 6;
const TABLES: u64 = 8;
const KILLS: usize = 6;
const MATCHES_BETWEEN_KILLS: usize = 10;

struct Storm {
    users: Vec<Client>,
    resender: Resender,
    is_over: Cell<bool>,
    finished: Cell<usize>,
    refused_as_staked: Cell<usize>,
}

impl Storm {
    async fn insist(&self, request: &impl Fn() -> RequestBuilder) -> Value {
        let answer = self.resender.insist(request).await;
        let is_staked = answer["code"] == "cards_staked";
        self.refused_as_staked.update(|count| count + usize::from(is_staked));
        answer
    }

    /// Posts twice at once, and gives the match if either copy was taken.
    async fn post(&self, user: &Client, path: &str, body: Value, key: u64) -> Option<Value> {
        let request =
            || user.request(Method::POST, path).header("Idempotency-Key", key).json(&body);
        let answers =
            <[Value; 2]>::from(tokio::join!(self.insist(&request), self.insist(&request)));
        answers.into_iter().find(|answer| answer.get("id").is_some())
    }

    /// Saves a deck with some prizes in it. Another table may take one of them first.
    async fn build_deck(&self, user: &Client, rng: &mut fastrand::Rng) {
        let mut prizes = ids_of(&self.resender.get(user, "/me/cards?tier=3-").await["items"]);
        rng.shuffle(&mut prizes);
        let prizes = prizes.iter().map(String::as_str).take(rng.usize(1..=3));
        let deck = json!({"cards": prizes.chain(FIRST_DECK).take(5).collect::<Vec<_>>()});
        self.insist(&|| user.request(Method::PUT, "/me/deck").json(&deck)).await;
    }

    async fn play_one(&self, rng: &mut fastrand::Rng) -> Option<()> {
        let host = rng.usize(..USERS);
        let players = [host, (host + rng.usize(1..USERS)) % USERS].map(|user| &self.users[user]);
        self.build_deck(players[0], rng).await;
        let trade = rng.choice(["one", "direct", "all"]);
        let form =
            fantasy_kill(["me", "open"], json!({"trade": trade, "random": rng.u8(..4) == 0}));
        let created = self.post(players[0], "/matches", form, rng.u64(..)).await?;
        let path = format!("/matches/{}", text(&created["id"]));
        let (actions, commands) = (format!("{path}/actions"), format!("{path}/commands"));

        self.build_deck(players[1], rng).await;
        let joined =
            self.post(players[1], "/matches/join", json!({"code": created["code"]}), 0).await;
        let Some(mut state) = joined else {
            self.post(players[0], &commands, json!({"command": "leave"}), 0).await;
            return None;
        };
        while let Some(turn) = state["turn"].as_u64() {
            let (player, seq) = (players[turn as usize], &state["seq"]);
            let answer = if rng.u8(..8) == 0 {
                self.post(player, &commands, json!({"command": "resign", "seq": seq}), 0).await
            } else {
                self.post(player, &actions, json!({"seq": seq, "action": choose(&state)}), 0).await
            };
            state = match answer {
                Some(state) => state,
                None => self.resender.get(player, &path).await,
            };
        }
        self.finished.update(|count| count + 1);
        Some(())
    }

    async fn kill_again_and_again(&self, server: &mut Server) {
        for kill in 1..=KILLS {
            let is_time =
                async || (self.finished.get() >= kill * MATCHES_BETWEEN_KILLS).then_some(());
            eventually("more matches are over", is_time).await;
            self.resender.crash_and_restart(server).await;
        }
        self.is_over.set(true);
    }
}

/// Applies each finished match's trade once, and gives how many cards other than starters moved.
async fn apply_replays(users: &[Client], collections: &mut [Owned]) -> usize {
    let mut matches = BTreeSet::new();
    for user in users {
        let listed = user.get("/me/matches?limit=200").await.ok();
        assert_eq!(listed["next"], Value::Null);
        matches.extend(ids_of(&listed["items"]));
    }
    let mut moved = 0;
    for id in matches {
        let replay = users[0].replay(&id).await;
        if replay["result"]["reason"] == "aborted" {
            continue;
        }
        let end = replay["frames"].as_array().unwrap().last().unwrap();
        let user_at =
            |seat: usize| users.iter().position(|it| replay["seats"][seat]["user_id"] == it.id);
        for seat in 0..2 {
            for card in ids_of(&end["won"][seat]) {
                if !is_starter(&card) {
                    *collections[user_at(1 - seat).unwrap()].entry(card.clone()).or_default() -= 1;
                    moved += 1;
                }
                *collections[user_at(seat).unwrap()].entry(card).or_default() += 1;
            }
        }
    }
    moved
}

#[tokio::test]
async fn no_card_is_duplicated_or_lost_and_nobody_is_left_without_a_deck() {
    let mut server = Server::start().await;
    let prizes = cards::catalogue().iter().filter(|listing| listing.tier == 3);
    let prizes: Vec<&str> = prizes.map(|listing| &*listing.card.id).collect();
    let mut users = Vec::new();
    for user in 0..USERS {
        users.push(server.collector(&prizes[user..][..5]).await);
    }
    let mut expected = join_all(users.iter().map(|user| user.count_cards("copies"))).await;
    let (resender, is_over, finished, refused_as_staked) = Default::default();
    let storm = Storm { users, resender, is_over, finished, refused_as_staked };

    let tables = join_all((0..TABLES).map(async |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        while !storm.is_over.get() {
            storm.play_one(&mut rng).await;
        }
    }));
    tokio::join!(tables, storm.kill_again_and_again(&mut server));

    let moved = apply_replays(&storm.users, &mut expected).await;
    let happened = [moved, storm.refused_as_staked.get(), storm.resender.cut_off.get()];
    assert!(happened.iter().all(|&count| count >= 5), "too calm to show anything: {happened:?}");
    for (user, mut expected) in storm.users.iter().zip(expected) {
        expected.retain(|_, copies| *copies != 0);
        assert_eq!(user.count_cards("copies").await, expected);
        assert_eq!(user.count_cards("staked").await, Owned::new());
        let deck = user.deck().await;
        user.put_deck(&deck.iter().map(String::as_str).collect::<Vec<_>>()).await.ok();
    }
}
