//! The lists of games and matches.

use crate::support::*;

async fn ids(client: &Client, path: &str) -> Vec<String> {
    client.items(path).await.iter().map(|item| text(&item["id"])).collect()
}

#[tokio::test]
async fn the_games_are_listed_with_what_there_is_to_choose() {
    let server = Server::in_process().await;
    let games = server.anonymous().items("/games").await;
    let rules = json!({"name": "rules", "values": ["classic", "dusk"], "default": "classic"});
    assert_has(
        &games[0],
        json!({"id": GAME, "seats": 2, "options": [rules], "bot_levels": ["easy", "normal", "hard"]}),
    );
}

#[tokio::test]
async fn a_match_in_which_i_have_both_seats_is_listed_once() {
    let server = Server::in_process().await;
    let me = server.guest().await;
    let shared = text(&me.create(json!({"seats": ["me", "me"]})).await["id"]);
    let second_seat = text(&me.create(json!({"seats": ["bot:easy", "me"]})).await["id"]);
    assert_eq!(ids(&me, "/me/matches").await, [second_seat, shared]);
}

#[tokio::test]
async fn my_matches_come_newest_first_by_status_and_by_page() {
    let server = Server::in_process().await;
    let me = server.guest().await;
    server.guest().await.against_bot().await;
    let waiting = text(&me.create(json!({"seats": ["me", "open"]})).await["id"]);
    let (playing, paused) = (me.against_bot().await, me.against_bot().await);
    me.command(&paused, "offer_pause").await.ok();
    let finished = me.against_bot().await;
    let result = me.command(&finished, "resign").await.ok()["result"].take();

    assert_eq!(ids(&me, "/me/matches?status=Waiting").await, [&*waiting]);
    assert_eq!(ids(&me, "/me/matches?status=playing,%20paused").await, [&*paused, &playing]);
    assert_has(
        &me.items("/me/matches?status=finished").await[0],
        json!({"id": finished, "game": GAME, "status": "finished", "you": 0, "result": result}),
    );

    let first = me.get("/me/matches?limit=3&status=&cursor=").await.ok();
    assert_eq!(ids(&me, "/me/matches?limit=3").await, [finished, paused, playing]);
    // A match that arrives between two pages shifts nothing.
    me.against_bot().await;
    let second = format!("/me/matches?limit=1&cursor={}", text(&first["next"]));
    assert_eq!(ids(&me, &second).await, [waiting]);
    assert_eq!(me.get(&second).await.ok()["next"], Value::Null);

    me.get("/me/matches?status=lost").await.invalid("status");
    me.get("/me/matches?cursor=nonsense").await.invalid("cursor");
    for limit in ["0", "-1", "many"] {
        me.get(&format!("/me/matches?limit={limit}")).await.invalid("limit");
    }
}

#[tokio::test]
async fn the_lobby_lists_public_matches_until_they_end_and_anyone_may_join_them() {
    let server = Server::in_process().await;
    let (host, visitor) = (server.guest().await, server.guest().await);
    host.create(json!({"seats": ["me", "open"]})).await;
    let public = host.create(json!({"seats": ["open", "me"], "public": true})).await;
    let id = text(&public["id"]);

    let listed = server.anonymous().get("/lobby?game=Forest-Ambush").await;
    assert!(!listed.body.contains(&text(&public["code"])));
    assert_eq!(ids(&visitor, "/lobby").await, [&*id]);
    assert_eq!(visitor.post("/matches/join", json!({"match": id})).await.ok()["you"], 0);
    assert_eq!(visitor.items("/lobby").await[0]["status"], "playing");
    visitor.command(&id, "resign").await.ok();
    assert!(ids(&visitor, "/lobby").await.is_empty());
    visitor.get("/lobby?game=chess").await.invalid("game");
}
