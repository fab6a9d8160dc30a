//! What is staked is what was shown, and only in a match that both have played.

use crate::support::*;

const FOXES: [&str; 2] = ["ember-fox", "gale-fox"];

fn win_all(random: bool) -> Value {
    fantasy_kill(["me", "open"], json!({"trade": "all", "random": random}))
}

#[tokio::test]
async fn a_host_who_never_comes_loses_no_card_and_gets_their_stake_back() {
    let server = Server::in_process().await;
    let (host, friend) = (server.collector(&FOXES).await, server.guest().await);
    let mut form = win_all(false);
    form["turn_seconds"] = 2.into();
    let created = host.post("/matches", form).await.created();
    let (id, start) = (text(&created["id"]), friend.join(&created["code"]).await.ok());
    if start["turn"] == 1 {
        friend.act(&id, &start["seq"], &choose(&start)).await.ok();
    }

    let end = friend.until(&id, |it| it["status"] == "finished").await;
    assert_eq!(end["called_off"], json!({"cause": "missed_first_turn", "seat": 0}));
    assert_eq!([host.winnings().await, friend.winnings().await], ["ember-fox:1 gale-fox:1", ""]);
    assert_eq!(host.count_cards("staked").await, Owned::new());
    assert_eq!(server.database.count("records").await, 0);
}

#[tokio::test]
async fn a_deck_that_was_saved_on_another_device_is_not_staked_unseen() {
    let server = Server::in_process().await;
    let (user, host) = (server.collector(&FOXES).await, server.guest().await);
    let code = host.post("/matches", win_all(false)).await.created()["code"].take();
    let mut form = win_all(false);
    form["stake"] = json!(FIRST_DECK);
    let join = async |stake: Value| {
        user.post("/matches/join", json!({"code": code, "stake": stake})).await
    };
    for answer in [join(json!(FIRST_DECK)).await, user.post("/matches", form).await] {
        assert_eq!(answer.refused(409, "stale")["reason"], "deck_changed");
    }
    assert!(user.items("/me/matches").await.is_empty());

    let deck: Vec<String> = user.deck().await.iter().rev().map(|id| id.to_uppercase()).collect();
    assert_eq!(join(json!(deck)).await.ok()["status"], "playing");
}

#[tokio::test]
async fn a_random_stake_stays_the_same_until_a_match_with_it_has_counted() {
    let server = Server::in_process().await;
    let (host, friend) = (server.guest().await, server.guest().await);
    let draw_and_cancel = async || {
        let created = host.post("/matches", win_all(true)).await.created();
        host.command(&text(&created["id"]), "leave").await.ok();
        ids_of(&created["seats"][0]["stake"])
    };
    let first = draw_and_cancel().await;
    let options = json!({"trade": "all", "random": true});
    Pair::at_cards([&host, &friend], options.clone()).await.command(0, "resign").await.ok();
    for _ in 0..3 {
        assert_eq!(draw_and_cancel().await, first);
    }

    // Starters are never lost, so only the draw can differ. It repeats once in many thousand times.
    Pair::at_cards([&host, &friend], options).await.open_and_resign(0).await.ok();
    assert_ne!(draw_and_cancel().await, first);
}
