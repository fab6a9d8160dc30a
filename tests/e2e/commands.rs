//! Every command that Forest Ambush has.

use crate::support::*;

#[tokio::test]
async fn resigning_loses_at_any_turn_and_keeps_the_points() {
    let server = Server::in_process().await;
    let pair = Pair::without_clock(&server).await;
    let mut state = pair.state().await;
    while state["view"]["scores"] == json!([0, 0]) {
        state = pair.act(&state, &choose(&state)).await.ok();
    }
    let (mover, waiter) = pair.sides(&state);
    server.guest().await.command(&pair.id, "resign").await.refused(403, "forbidden");
    waiter
        .command_with(&pair.id, json!({"command": "resign", "seq": 0}))
        .await
        .refused(409, "stale");

    let form = json!({"command": " Resign", "seq": state["seq"]});
    let end = waiter.command_with(&pair.id, form.clone()).await.ok();
    let scores = &state["view"]["scores"];
    let result = json!({"winners": [state["turn"]], "scores": scores, "reason": "resignation"});
    assert_has(&end, json!({"result": result, "seq": state["seq"].as_u64().unwrap() + 1}));
    waiter.command_with(&pair.id, form).await.refused(409, "match_over");
    assert_eq!((mover.tally().await, waiter.tally().await), ([1, 0, 0], [0, 1, 0]));
    assert_eq!(pair.players[1].record().await["player_score"], scores[1]);
}

#[tokio::test]
async fn a_draw_needs_the_other_player_to_accept_the_offer_that_is_open() {
    let server = Server::in_process().await;
    let pair = Pair::without_clock(&server).await;
    let accept = async |offer: &Value| {
        let form = json!({"command": "accept", "offer": offer["id"]});
        pair.players[1].command_with(&pair.id, form).await
    };

    let offered = pair.command(0, "offer_draw").await.ok();
    assert_has(&offered, json!({"seq": 0, "commands": ["resign", "withdraw"]}));
    assert_has(&offered["offer"], json!({"kind": "draw", "seat": 0}));
    assert_eq!(
        pair.players[1].look(&pair.id).await["commands"],
        json!(["resign", "accept", "decline"])
    );
    pair.command(0, "accept").await.illegal("own_offer");
    pair.command(1, "offer_pause").await.illegal("offer_pending");
    assert_eq!(pair.command(1, "decline").await.ok()["offer"], Value::Null);

    pair.command(0, "offer_draw").await.ok();
    accept(&offered["offer"]).await.refused(409, "stale");
    assert_eq!(pair.flip().await["offer"], Value::Null);
    pair.flip().await;
    pair.command(1, "accept").await.refused(409, "stale");

    let offered = pair.command(0, "offer_draw").await.ok();
    let end = accept(&offered["offer"]).await.ok();
    assert_has(&end["result"], json!({"winners": [], "reason": "agreement"}));
    assert_eq!(end["offer"], Value::Null);
    for player in &pair.players {
        assert_eq!(player.tally().await, [0, 0, 1]);
    }
}

#[tokio::test]
async fn a_command_that_is_sent_again_with_its_key_is_carried_out_once() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    pair.open().await;
    let send = async |seat: usize, command: &str, key: &str| {
        let form = json!({"command": command, "seq": 2, "key": key});
        pair.players[seat].command_with(&pair.id, form).await
    };
    send(0, "offer_draw", "first").await.ok();
    send(1, "decline", "first").await.ok();
    assert_eq!(send(0, "offer_draw", "first").await.ok()["offer"], Value::Null);
    send(0, "resign", &"k".repeat(65)).await.invalid("key");

    let end = send(0, "resign", "第二").await.ok();
    server.crash_and_restart().await;
    assert_eq!(send(0, "resign", "第二").await.ok(), end);
    send(0, "resign", "third").await.refused(409, "match_over");
    assert_eq!(pair.players[0].tally().await, [0, 1, 0]);
}

#[tokio::test]
async fn a_bot_answers_a_draw_offer_as_the_rules_crate_says() {
    use game_core::{Effort, GameId, Level, Setup};
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    let state = guest.until(&id, |state| state["turn"] == 0).await;
    let sight = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap().sight(1, &state["view"]);
    let accepts = sight.unwrap().accepts_draw(Level::Easy, &Effort::new(0));

    guest.command(&id, "offer_draw").await.ok();
    let answered = guest.until(&id, |state| state["offer"].is_null()).await;
    assert_eq!(answered["status"], if accepts { "finished" } else { "playing" });
    assert_eq!(answered["seq"], state["seq"]);
}

#[tokio::test]
async fn a_pause_needs_the_other_person_and_anyone_resumes() {
    let server = Server::in_process().await;
    let pair = Pair::without_clock(&server).await;
    pair.command(0, "resume").await.illegal("not_paused");
    assert_eq!(pair.command(0, "offer_pause").await.ok()["status"], "playing");
    let paused = pair.command(1, "accept").await.ok();
    assert_has(&paused, json!({"status": "paused", "seq": 0, "legal": [], "offer": null}));
    pair.act(&paused, "flip:a1").await.refused(409, "not_playing");
    assert_eq!(pair.command(1, "resume").await.ok()["status"], "playing");
    pair.act(&paused, "flip:a1").await.ok();
}

#[tokio::test]
async fn a_pause_stops_a_bot_at_once() {
    let server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "1000")]).await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    let state = guest.until(&id, |state| state["turn"] == 0).await;
    guest.act(&id, &state["seq"], &flip_of(&state)).await.ok();
    let paused = guest.command(&id, "offer_pause").await.ok();
    assert_has(&paused, json!({"status": "paused", "turn": 1}));
    sleep_ms(1500).await;
    assert_eq!(guest.look(&id).await, paused);
    guest.command(&id, "resume").await.ok();
    guest.until(&id, |state| state["turn"] == 0).await;
}

#[tokio::test]
async fn the_host_of_a_waiting_match_may_seat_bots_or_leave() {
    let server = Server::in_process().await;
    let (host, latecomer) = (server.guest().await, server.guest().await);
    let created = host.create(json!({"seats": ["me", "open"]})).await;
    let id = text(&created["id"]);
    assert_eq!(created["commands"], json!(["leave", "fill_bots", "abort"]));
    host.command(&id, "resign").await.refused(409, "not_playing");
    host.command_with(&id, json!({"command": "fill_bots", "level": "expert"}))
        .await
        .invalid("level");
    let filled =
        host.command_with(&id, json!({"command": "fill_bots", "level": "Easy"})).await.ok();
    assert_eq!(
        (&filled["status"], &filled["seats"][1]["bot"]),
        (&json!("playing"), &json!("easy"))
    );
    host.command(&id, "leave").await.illegal("not_waiting");
    latecomer.join(&created["code"]).await.refused(409, "match_full");

    let created = host.create(json!({"seats": ["me", "open"]})).await;
    let id = text(&created["id"]);
    let left = host.command(&id, "leave").await.ok();
    assert_has(&left, json!({"status": "finished", "view": null, "commands": []}));
    assert_eq!(left["result"]["reason"], "aborted");
    latecomer.join(&created["code"]).await.refused(409, "match_over");
    assert_eq!(host.replay(&id).await["frames"], json!([]));
}

#[tokio::test]
async fn only_a_match_with_one_user_can_be_aborted_and_it_leaves_no_record() {
    let server = Server::in_process().await;
    let pair = Pair::without_clock(&server).await;
    pair.command(0, "abort").await.illegal("not_alone");
    for command in ["offer_undo", "autoplay_on", "autoplay_off"] {
        pair.command(0, command).await.illegal("not_in_this_game");
    }
    pair.command(0, "win").await.invalid("command");

    let alone = &pair.players[0];
    let end = alone.command(&alone.against_bot().await, "abort").await.ok();
    assert_has(&end["result"], json!({"winners": [], "reason": "aborted"}));
    assert_eq!(server.database.count("records").await, 0);
}

#[tokio::test]
async fn a_rematch_starts_once_when_every_person_has_asked() {
    let mut server = Server::start().await;
    let pair = Pair::with_clock(&server, 45).await;
    pair.command(0, "rematch").await.refused(409, "not_finished");
    pair.command(0, "resign").await.ok();
    let asked = pair.command(0, "rematch").await.ok();
    assert_has(&asked, json!({"rematch": null, "commands": ["withdraw"]}));
    assert_eq!(pair.command(0, "rematch").await.ok(), asked);

    server.crash_and_restart().await;
    let (one, other) = tokio::join!(pair.command(1, "rematch"), pair.command(1, "rematch"));
    let next = text(&one.ok()["rematch"]);
    assert_eq!(other.ok()["rematch"], next);
    assert_eq!(server.database.count("matches").await, 2);
    assert_has(
        &pair.players[1].look(&next).await,
        json!({"status": "playing", "you": 1, "seq": 0, "turn_seconds": 45}),
    );
    assert_ne!(server.database.seed_of(&next).await, server.database.seed_of(&pair.id).await);

    let alone = &pair.players[0];
    let id = alone.against_bot().await;
    alone.command(&id, "resign").await.ok();
    let next = text(&alone.command(&id, "rematch").await.ok()["rematch"]);
    assert_eq!(alone.look(&next).await["seats"][1]["bot"], "easy");
}
