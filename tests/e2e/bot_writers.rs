//! What someone who writes a bot is given: the example, and the description of the WebSocket.

use std::collections::BTreeSet;

use crate::support::*;

#[tokio::test]
#[ignore = "needs python3"]
async fn the_example_plays_every_game_to_its_end() {
    let server = Server::start().await;
    let user = server.register("Example Bot").await;
    for &game in game_core::GameId::ALL {
        let mut python = tokio::process::Command::new("python3");
        python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/bot.py"));
        python.args([game.name(), "--server", &server.url(), "--login", "Example Bot"]);
        let output =
            run_to_end(python.env("AMBUSH_PASSWORD", PASSWORD).env("no_proxy", "*"), b"").await;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let played = user.items("/me/matches").await.remove(0);
        assert_has(&played, json!({"game": game, "status": "finished"}));
        assert!(String::from_utf8_lossy(&output.stdout).contains(&text(&played["id"])));
    }
}

#[tokio::test]
async fn real_frames_of_every_type_fit_the_asyncapi_document() {
    let server = Server::start().await;
    let (user, other) = (server.guest().await, server.guest().await);
    let mut socket = user.connect().await;
    let hello = json!({"type": "hello", "token": user.token});
    socket.ask(hello.clone()).await;
    let pair = Pair::from_queue("gomoku", [&user, &other]).await;
    assert_eq!(socket.answer().await["type"], "matched");
    let id = &pair.id;
    let follow = json!({"type": "follow"});
    socket.follow().await;
    other.command(id, "offer_draw").await.ok();
    assert_eq!(socket.answer().await["type"], "mine");
    user.put("/me/avatar", json!({"avatar": "fox"})).await.ok();
    assert_eq!(socket.answer().await["type"], "user");
    other.add_friend(&user).await.ok();
    assert_eq!(socket.answer().await["type"], "notifications");
    let mut sent = vec![
        json!({"type": "watch", "match": id, "patches": true}),
        json!({"type": "act", "id": "stale", "match": id, "seq": 9, "action": "h8"}),
        json!({"type": "say", "match": id, "phrase": "hello"}),
        json!({"type": "ping"}),
    ];
    for frame in &sent {
        socket.send(frame.clone()).await;
    }
    socket.frame_where(|frame| frame["type"] == "said").await;
    pair.play("h8 h9").await;
    let resign = json!({"type": "command", "id": 2, "match": id, "command": "resign"});
    socket.send(resign.clone()).await;
    socket.state_where(|state| state["status"] == "finished").await;
    sent.extend([resign, hello, follow, json!({"type": "unwatch", "match": id})]);

    let document = server.anonymous().page("/asyncapi.json").await.ok();
    let described = document["channels"]["socket"]["messages"].as_object().unwrap();
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:ambush", document.clone()).unwrap();
    let mut fits = |frame: &Value| {
        let place =
            format!("urn:ambush#/channels/socket/messages/{}/payload", text(&frame["type"]));
        let schema = compiler.compile(&place, &mut schemas).unwrap();
        schemas.validate(frame, schema).map_err(|error| format!("{error:#}"))
    };
    let frames: Vec<Value> =
        socket.received.iter().map(|it| it.parse().unwrap()).chain(sent).collect();
    frames.iter().for_each(|frame| fits(frame).unwrap());
    let types: BTreeSet<String> = frames.iter().map(|frame| text(&frame["type"])).collect();
    assert_eq!(types, described.keys().cloned().collect());
    assert!(fits(&json!({"type": "act", "match": id, "action": "h8"})).is_err());
    assert!(fits(&json!({"type": "state", "match": {"id": id}})).is_err());
}
