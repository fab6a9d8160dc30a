//! Gomoku through the API: its rules, undo, bots and records.

use futures_util::future::join_all;

use crate::support::*;

async fn create(client: &Client, seats: [&str; 2], rule: &str) -> Value {
    let form = json!({"game": "gomoku", "seats": seats, "options": {"rule": rule}});
    client.post("/matches", form).await.created()
}

async fn pair(server: &Server, rule: &str) -> Pair {
    Pair::at_gomoku([&server.guest().await, &server.guest().await], rule).await
}

#[tokio::test]
async fn two_people_play_to_five_get_their_records_and_swap_colours_for_the_rematch() {
    let server = Server::in_process().await;
    let pair = pair(&server, "renju").await;
    let state = pair.play("f8 a1 g8 a2 h6 a3 Ｈ７ o15").await;
    assert_has(&state["view"], json!({"forbidden": ["h8"], "line": null}));
    for (action, reason) in [("h8", "double_three"), ("a1", "occupied"), ("p1", "off_board")] {
        pair.act(&state, action).await.illegal(reason);
    }

    let end = pair.play("e8 o13 d8 o11 h8").await;
    assert_eq!(end["view"]["line"], json!(["d8", "e8", "f8", "g8", "h8"]));
    assert_eq!(end["result"], json!({"winners": [0], "scores": [1, 0], "reason": "rules"}));
    assert_has(
        &pair.players[0].record_of("gomoku").await,
        json!({"win": 1, "lose": 0, "player_score": 1}),
    );
    assert_has(
        &pair.players[1].record_of("gomoku").await,
        json!({"win": 0, "lose": 1, "player_score": 0}),
    );
    pair.command(0, "offer_undo").await.refused(409, "match_over");

    pair.command(0, "rematch").await.ok();
    let next = text(&pair.command(1, "rematch").await.ok()["rematch"]);
    assert_has(&pair.players[1].look(&next).await, json!({"you": 0, "turn": 0}));
}

#[tokio::test]
async fn a_person_must_accept_an_undo_and_it_survives_a_restart_and_shows_in_the_replay() {
    let mut server = Server::start().await;
    let pair = pair(&server, "freestyle").await;
    pair.command(0, "offer_undo").await.illegal("nothing_to_undo");
    pair.play("h8 h9 i9 g7").await;

    assert_has(
        &pair.command(1, "offer_undo").await.ok()["offer"],
        json!({"kind": "undo", "seat": 1}),
    );
    assert_has(&pair.command(0, "decline").await.ok(), json!({"seq": 4, "offer": null}));
    pair.command(0, "offer_undo").await.ok();
    let undone = pair.command(1, "accept").await.ok();
    assert_has(&undone, json!({"seq": 5, "turn": 0, "offer": null}));
    assert_has(&undone["last"], json!({"seat": 1, "action": "h9"}));
    assert_eq!(undone["view"]["moves"], json!(["h8", "h9"]));

    server.crash_and_restart().await;
    // A late copy of a move that was taken back is a retry, and puts no stone down.
    let retried = pair.players[0].act(&pair.id, &json!(2), "i9").await.ok();
    assert_has(&retried, json!({"seq": 5, "view": undone["view"], "last": undone["last"]}));
    pair.command(0, "resign").await.ok();
    let replay = pair.players[0].replay(&pair.id).await;
    let stones = |frame: &Value| frame["moves"].as_array().unwrap().len();
    let stones: Vec<usize> = replay["frames"].as_array().unwrap().iter().map(stones).collect();
    assert_eq!(stones, [0, 1, 2, 3, 4, 2, 2]);
}

#[tokio::test]
async fn an_undo_while_the_bot_thinks_never_yields_a_stray_stone() {
    const THINK_MS: u64 = 40;
    let server = Server::with(&[("AMBUSH_BOT_THINK_MS", &THINK_MS.to_string())]).await;
    let guest = server.guest().await;
    let id = text(&create(&guest, ["me", "bot:hard"], "freestyle").await["id"]);
    guest.act(&id, &json!(0), "h8").await.ok();
    let before = guest.until(&id, |state| state["turn"] == 0).await;

    // The undo comes ever later: in the bot's search, as its answer arrives, and after its move.
    let mut bot_had_moved = Vec::new();
    let mut seq = before["seq"].as_u64().unwrap();
    for delay in (0..2 * THINK_MS).step_by(4).chain([u64::MAX]) {
        guest.act(&id, &json!(seq), "e5").await.ok();
        match delay {
            u64::MAX => drop(guest.until(&id, |state| state["turn"] == 0).await),
            _ => sleep_ms(delay).await,
        }
        let undone = guest.command(&id, "offer_undo").await.ok();
        assert_has(&undone, json!({"turn": 0, "view": before["view"], "last": before["last"]}));
        sleep_ms(2 * THINK_MS).await;
        assert_eq!(guest.look(&id).await, undone);
        bot_had_moved.push(undone["seq"] == seq + 3);
        seq = undone["seq"].as_u64().unwrap();
    }
    assert!(bot_had_moved.contains(&true) && bot_had_moved.contains(&false), "{bot_had_moved:?}");
    assert!(!server.log().contains("a bot failed"));
}

#[tokio::test]
async fn every_level_plays_every_rule_to_the_end_and_hints_are_legal() {
    let server = Server::with(&[("AMBUSH_BOT_THINK_MS", "5")]).await;
    let guest = server.guest().await;
    let rules = ["freestyle", "standard", "renju"];
    let tables = ["easy", "normal", "hard"].map(|level| rules.map(|rule| (level, rule)));
    join_all(tables.as_flattened().iter().map(async |(level, rule)| {
        let id = text(&create(&guest, [&format!("bot:{level}"), "me"], rule).await["id"]);
        let state = guest.until(&id, |state| state["turn"] == 1).await;
        let hint = guest.get(&format!("/matches/{id}/hint")).await.ok();
        guest.act(&id, &state["seq"], &text(&hint["action"])).await.ok();
        assert_eq!(guest.play_out(&id).await["result"]["reason"], "rules");
    }))
    .await;

    assert!(!server.log().contains("a bot failed"), "{}", server.log());
    let record = guest.record_of("gomoku").await;
    let [win, lose, draw] = ["win", "lose", "draw"].map(|it| record[it].as_u64().unwrap());
    assert_eq!(win + lose + draw, 9);
    assert_has(&record, json!({"player_score": win, "computer_score": lose}));
}

#[tokio::test]
async fn running_out_of_time_loses() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let form = json!({"game": "gomoku", "seats": ["me", "bot:easy"], "turn_seconds": 2});
    let id = text(&guest.post("/matches", form).await.created()["id"]);
    let end = guest.until(&id, |state| state["status"] == "finished").await;
    assert_eq!(end["result"], json!({"winners": [1], "scores": [0, 1], "reason": "timeout"}));
}
