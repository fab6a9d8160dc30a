//! Fantasy Kill through the API: decks at the table, closed hands, bots and replays.

use game_core::cards;

use crate::support::*;

/// As [`Pair::play_out`], from the view of the seat to act.
async fn play_out(pair: &Pair) -> Value {
    let mut state = pair.state().await;
    while state["status"] != "finished" {
        let seen = pair.sides(&state).0.look(&pair.id).await;
        state = pair.act(&seen, &choose(&seen)).await.ok();
    }
    state
}

#[tokio::test]
async fn a_deck_is_fixed_when_its_owner_takes_a_seat() {
    let mut server = Server::start().await;
    let (host, guest) = (server.collector(&["ember-fox"]).await, server.guest().await);
    let brought = host.deck().await;
    let created = host.post("/matches", fantasy_kill(["open", "me"], json!({}))).await.created();
    assert_eq!(created["seats"][1].get("stake"), None);
    host.put_deck(&FIRST_DECK).await.ok();
    server.crash_and_restart().await;

    let hands = guest.join(&created["code"]).await.ok()["view"]["hands"].take();
    assert_eq!((ids_of(&hands[0]), ids_of(&hands[1])), (guest.deck().await, brought));
    assert_eq!(hands[1][0], json!(cards::listing("ember-fox").unwrap().card));
}

#[tokio::test]
async fn under_random_the_cards_come_from_the_whole_collection() {
    let server = Server::start().await;
    let user = server.collector(&["ember-fox"]).await;
    user.put_deck(&FIRST_DECK).await.ok();
    let mut met = Owned::new();
    for _ in 0..40 {
        let form = fantasy_kill(["me", "bot:easy"], json!({"random": true, "trade": "none"}));
        let id = text(&user.post("/matches", form).await.created()["id"]);
        user.command(&id, "abort").await.ok();
        let drawn = ids_of(&user.replay(&id).await["seats"][0]["brought"]);
        user.put_deck(&drawn.iter().map(String::as_str).collect::<Vec<_>>()).await.ok();
        user.put_deck(&FIRST_DECK).await.ok();
        met.extend(drawn.into_iter().map(|id| (id, 1)));
    }
    assert_eq!(met, user.count_cards("copies").await);
}

#[tokio::test]
async fn a_closed_card_is_named_to_nobody_else_until_it_is_played() {
    let server = Server::start().await;
    let secret = ["ember-fox", "gale-fox", "silver-fox", "sky-crane", "iron-tiger"];
    let (host, guest) = (server.collector(&secret).await, server.guest().await);
    let mut form = fantasy_kill(["me", "open"], json!({"open": false, "trade": "direct"}));
    form["public"] = true.into();
    let created = host.post("/matches", form).await.created();
    assert_eq!(ids_of(&created["seats"][0]["stake"]), secret);
    let pair = Pair { id: text(&created["id"]), players: [host, guest] };
    let paths = [
        format!("/matches/{}", pair.id),
        format!("/matches/{}/replay?reveal=true", pair.id),
        format!("/invites/{}", text(&created["code"])),
        "/lobby".to_owned(),
        "/me/matches".to_owned(),
    ];
    let (guest, nobody) = (&pair.players[1], &server.anonymous());
    let (mut socket, mut state) = guest.watch(&pair.id).await;
    while state["status"] != "finished" {
        let mut sent = socket.received.concat();
        for (client, path) in paths.iter().flat_map(|path| [(guest, path), (nobody, path)]) {
            sent += &client.get(path).await.body;
        }
        let board = state["view"]["board"].to_string();
        assert_eq!(secret.map(|id| sent.contains(id)), secret.map(|id| board.contains(id)));

        let changed = if state["status"] == "waiting" {
            guest.join(&created["code"]).await.ok()
        } else {
            let seen = pair.sides(&state).0.look(&pair.id).await;
            pair.act(&seen, &choose(&seen)).await.ok()
        };
        state = socket.state_where(|it| it["version"] == changed["version"]).await;
    }
}

#[tokio::test]
async fn a_match_keeps_its_cards_whatever_the_catalogue_says_later() {
    let mut server = Server::start().await;
    let (host, guest) = (server.collector(&["ember-fox"]).await, server.guest().await);
    let options = json!({"same": true, "plus": true, "walls": true, "elements": "cycle"});
    let pair = Pair::at_cards([&host, &guest], options).await;
    server.kill().await;
    // As if the catalogue had had another card then, and other values for one that it still has.
    let old =
        |id| json!({"id": id, "top": 10, "right": 1, "bottom": 10, "left": 1, "element": null});
    let deck = json!(["retired-card", "ember-fox", "bell-cat", "bell-cat", "bell-cat"].map(old));
    let update = format!("UPDATE match_seats SET brought = '{deck}' WHERE seat = 0");
    server.database.execute(&update).await;
    server.launch().await;

    let end = play_out(&pair).await;
    let replay = host.replay(&pair.id).await;
    assert_eq!([&replay["seats"][0]["brought"], &replay["frames"][0]["hands"][0]], [&deck, &deck]);
    assert_eq!(replay["frames"][9], end["view"]);
    let record = host.record_of("fantasy-kill").await;
    assert_eq!(record["player_score"], end["result"]["scores"][0]);
}

#[tokio::test]
async fn bots_bring_decks_to_suit_their_level_and_hints_are_legal() {
    let server = Server::with(&[("AMBUSH_BOT_THINK_MS", "50")]).await;
    let user = server.guest().await;
    for (level, tiers) in [("easy", 7), ("normal", 13), ("hard", 19)] {
        let options = json!({"open": level != "hard", "sudden_death": true});
        let created = user.post("/matches", fantasy_kill(["open", "me"], options)).await.created();
        let id = text(&created["id"]);
        user.command_with(&id, json!({"command": "fill_bots", "level": level})).await.ok();
        let state = user.until(&id, |it| it["turn"] == 1).await;
        let hint = user.get(&format!("/matches/{id}/hint")).await.ok();
        assert!(state["legal"].as_array().unwrap().contains(&hint["action"]));

        assert_eq!(user.play_out(&id).await["result"]["reason"], "rules");
        let brought = ids_of(&user.replay(&id).await["seats"][0]["brought"]);
        assert_eq!(brought.iter().map(|id| cards::listing(id).unwrap().tier).sum::<u8>(), tiers);
    }
    assert_eq!(user.winnings().await, "");
    assert!(!server.log().contains("a bot failed"));
}

#[tokio::test]
async fn a_forbidden_combination_or_a_shared_device_is_invalid() {
    let server = Server::start().await;
    let user = server.guest().await;
    for options in [json!({"same_wall": true}), json!({"walls": true, "sudden_death": true})] {
        user.post("/matches", fantasy_kill(["me", "open"], options)).await.invalid("options");
    }
    user.post("/matches", fantasy_kill(["me", "me"], json!({}))).await.invalid("seats");
}
