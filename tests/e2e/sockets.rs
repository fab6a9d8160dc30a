//! The WebSocket door.

use crate::support::*;

fn act(id: u32, pair: &Pair, seq: u32, action: &str) -> Value {
    json!({"type": "act", "id": id, "match": pair.id, "seq": seq, "action": action})
}

#[tokio::test]
async fn a_move_is_acknowledged_and_then_shown_to_everyone_as_they_may_see_it() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let (mover, waiter) = pair.sides(&pair.state().await);
    let (mut spectator, _) = server.anonymous().watch(&pair.id).await;
    let (mut waiting, _) = waiter.watch(&pair.id).await;
    let (mut moving, _) = mover.watch(&pair.id).await;

    assert_has(
        &moving.ask(act(6, &pair, 0, "flip:c3")).await,
        json!({"type": "error", "id": 6, "code": "illegal_action", "reason": "not_face_down"}),
    );
    moving.send(act(7, &pair, 0, "flip:a1")).await;
    assert_eq!(moving.read().await, Ok(json!({"type": "ack", "id": 7, "seq": 1})));
    assert_eq!(moving.read().await.unwrap()["match"], mover.look(&pair.id).await);
    assert_eq!(waiting.state_where(|state| state["seq"] == 1).await, waiter.look(&pair.id).await);
    assert_has(
        &spectator.state_where(|state| state["seq"] == 1).await,
        json!({"you": null, "code": null, "legal": [], "commands": []}),
    );
    assert_eq!(spectator.ask(act(1, &pair, 1, "flip:a2")).await["code"], "unauthorized");

    assert_eq!(waiting.ask(act(1, &pair, 1, "flip:a2")).await["seq"], 2);
    assert_eq!(
        moving.ask(act(8, &pair, 0, "flip:a1")).await,
        json!({"type": "ack", "id": 8, "seq": 1})
    );
    let resign = json!({"type": "command", "id": "r", "match": pair.id, "command": "resign"});
    assert_eq!(moving.ask(resign).await, json!({"type": "ack", "id": "r", "seq": 3}));
    spectator.state_where(|state| state["result"]["reason"] == "resignation").await;
}

#[tokio::test]
async fn the_closing_of_an_old_socket_does_not_unseat_a_phone_that_has_reconnected() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let start = pair.state().await;
    let (phone, rival) = pair.sides(&start);
    let seat = start["turn"].as_u64().unwrap() as usize;
    let is_connected = |state: &Value| state["seats"][seat]["connected"] == true;
    let (mut rivals, alone) = rival.watch(&pair.id).await;
    assert!(!is_connected(&alone));
    let (old, _) = phone.watch(&pair.id).await;
    rivals.state_where(is_connected).await;

    let (mut new, _) = phone.watch(&pair.id).await;
    drop(old);
    sleep_ms(300).await;
    assert_eq!(new.ask(act(1, &pair, 0, "flip:a1")).await["type"], "ack");
    assert_eq!(new.state_where(|state| state["seq"] == 1).await["you"], seat);
    // The rival's very next frame is the move: nothing ever said that the phone had gone.
    let next = rivals.read().await.unwrap()["match"].take();
    assert!(next["seq"] == 1 && is_connected(&next), "{next}");

    drop(new);
    let gone = rivals.state_where(|state| !is_connected(state)).await;
    assert_has(&gone, json!({"status": "playing", "version": next["version"]}));
    assert_eq!(gone["seats"][seat]["user_id"], phone.id);
}

#[tokio::test]
async fn a_watcher_follows_the_match_from_the_waiting_room_until_it_unwatches() {
    let server = Server::start().await;
    let players = [server.guest().await, server.guest().await];
    let created = players[0].create(json!({"seats": ["me", "open"]})).await;
    let pair = Pair { id: text(&created["id"]), players };
    let (mut socket, first) = pair.players[1].watch(&pair.id).await;
    assert_has(&first, json!({"status": "waiting", "you": null}));

    pair.players[1].join(&created["code"]).await.ok();
    let begun = socket.state_where(|state| state["status"] == "playing").await;
    assert_eq!((&begun["you"], &begun["seats"][1]["connected"]), (&json!(1), &json!(true)));

    socket.send(json!({"type": "unwatch", "match": pair.id})).await;
    pair.players[0].until(&pair.id, |state| state["seats"][1]["connected"] == false).await;
    pair.flip().await;
    socket.send(json!({"type": "ping"})).await;
    assert_eq!(socket.read().await, Ok(json!({"type": "pong"})));
}

#[tokio::test]
async fn a_later_hello_changes_whose_eyes_a_socket_watches_with() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let (mut socket, _) = pair.players[0].watch(&pair.id).await;
    assert_eq!(
        socket.ask(json!({"type": "hello", "token": "forged"})).await["code"],
        "unauthorized"
    );
    pair.flip().await;
    assert_eq!(socket.state_where(|state| state["seq"] == 1).await["you"], 0);

    let welcome = socket.ask(json!({"type": "hello", "token": null})).await;
    assert_eq!(welcome, json!({"type": "welcome", "user": null}));
    let state = socket.state_where(|_| true).await;
    assert_eq!((&state["you"], &state["seats"][0]["connected"]), (&json!(null), &json!(false)));
}

#[tokio::test]
async fn a_bad_frame_gets_its_error_and_leaves_the_socket_open() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let before = pair.state().await;
    let mover = pair.sides(&before).0;
    let mut socket = mover.connect().await;
    assert_eq!(socket.ask(act(1, &pair, 0, "flip:a1")).await["code"], "unauthorized");
    socket.ask(json!({"type": "hello", "token": mover.token})).await;

    let oversized = json!({"type": "ping", "padding": "x".repeat(64 * 1024)}).to_string();
    let deep = "[".repeat(10_000);
    for (frame, code) in [
        ("{", "malformed"),
        ("[]", "malformed"),
        (r#"["act", 1, "22222222222222222222", 0, "flip:a1"]"#, "malformed"),
        (&deep, "malformed"),
        (r#"{"type": "dance"}"#, "malformed"),
        (&oversized, "too_large"),
    ] {
        socket.send_raw(frame).await;
        assert_has(&socket.answer().await, json!({"type": "error", "code": code}));
    }
    socket.send_raw(vec![0xff, 0xfe]).await;
    assert_eq!(socket.answer().await["code"], "malformed");
    let no_seq = json!({"type": "act", "id": 2, "match": pair.id, "action": "flip:a1"});
    assert_has(&socket.ask(no_seq).await, json!({"id": 2, "code": "invalid", "field": "seq"}));
    for unknown in ["nonsense", "22222222222222222222"] {
        let refusal = socket.ask(json!({"type": "watch", "match": unknown})).await;
        assert_has(&refusal, json!({"code": "not_found", "match": unknown}));
    }
    assert_eq!(pair.state().await, before);
    assert_eq!(socket.ask(act(3, &pair, 0, "flip:a1")).await["type"], "ack");
    let typed =
        json!({"type": " ACT", "match": pair.id, "seq": 0, "action": "FLIP：a1\n", "new": 1});
    assert_eq!(socket.ask(typed).await, json!({"type": "ack", "id": null, "seq": 1}));
}

#[tokio::test]
async fn a_burst_of_requests_is_answered_in_full_and_in_order() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let mut socket = pair.sides(&pair.state().await).0.socket().await;
    for id in 0..500 {
        socket.send(act(id, &pair, 0, "flip:a1")).await;
    }
    for id in 0..500 {
        assert_eq!(socket.answer().await, json!({"type": "ack", "id": id, "seq": 1}));
    }
}

#[tokio::test]
async fn a_silent_socket_is_closed_after_45_seconds_and_one_that_pings_is_not() {
    let server = Server::start().await;
    let guest = server.guest().await;
    let started = std::time::Instant::now();
    let (mut pinging, mut silent) = (guest.socket().await, guest.socket().await);
    sleep_ms(25_000).await;
    pinging.ask(json!({"type": "ping"})).await;
    assert_eq!(silent.close_code().await, 1001);
    assert!(started.elapsed().as_secs() >= 45);
    assert_eq!(pinging.ask(json!({"type": "ping"})).await["type"], "pong");
}
