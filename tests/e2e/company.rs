//! Other people at a table: spectators, the lobby, table talk, blocks and reports.

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn five_hundred_spectators_and_one_who_never_reads_leave_the_match_alone() {
    let server = Server::start().await;
    let (pair, nobody) = (Pair::without_clock(&server).await, server.anonymous());
    let before = pair.state().await;
    let mut spectators = join_all((0..499).map(async |_| nobody.watch(&pair.id).await.0)).await;
    let (mut stalled, _) = nobody.watch(&pair.id).await;
    stalled.fill_until_the_server_cannot_write().await;
    assert_eq!(pair.state().await, before);

    let coming_and_going = async {
        for _ in 0..5 {
            join_all((0..20).map(|_| nobody.watch(&pair.id))).await;
        }
    };
    let playing = async {
        for _ in 0..12 {
            pair.flip().await;
        }
        pair.command(0, "resign").await.ok()
    };
    let (end, ()) = tokio::join!(playing, coming_and_going);
    assert_eq!(end["version"], before["version"].as_u64().unwrap() + 13);

    // Had the match waited for it, the server would have had to cut it off first.
    spectators.insert(0, stalled);
    for spectator in &mut spectators {
        let seen = spectator.state_where(|state| state["status"] == "finished").await;
        assert_has(&seen, json!({"view": end["view"], "you": null, "code": null}));
    }
}

#[tokio::test]
async fn the_lobby_counts_who_is_online_and_keeps_blocked_users_apart() {
    let server = Server::start().await;
    let [host, blocked, other] = [server.guest().await, server.guest().await, server.guest().await];
    let waiting = host.create(json!({"seats": ["me", "open"], "public": true})).await;
    let live = other.create(json!({"seats": ["me", "me"], "public": true})).await;
    let _sockets = [
        host.socket().await,
        host.socket().await,
        other.socket().await,
        server.anonymous().socket().await,
    ];
    for (status, table) in [("waiting", &waiting), ("playing,paused", &live)] {
        let lobby = blocked.get(&format!("/lobby?status={status}")).await.ok();
        assert_eq!(
            (ids_of(&lobby["items"]), &lobby["online"]),
            (vec![text(&table["id"])], &json!(2))
        );
    }

    for _ in 0..2 {
        assert_eq!(host.block(&blocked).await.status, 204);
    }
    assert_eq!(host.block(&host).await.invalid("id")["reason"], "yourself");
    assert_eq!(ids_of(&host.items("/me/blocks").await.into()), [blocked.id.as_str()]);
    let is_blocked = async |by: &Client, it: &Client| {
        by.get(&format!("/users/{}", it.id)).await.ok()["blocked"].take()
    };
    assert_eq!(
        [is_blocked(&host, &blocked).await, is_blocked(&blocked, &host).await],
        [true, false]
    );
    assert_eq!(ids_of(&blocked.items("/lobby").await.into()), [text(&live["id"])]);
    let join = json!({"match": waiting["id"]});
    blocked.post("/matches/join", join.clone()).await.refused(403, "forbidden");
    assert_eq!(other.post("/matches/join", join).await.ok()["you"], 1);
}

#[tokio::test]
async fn players_say_preset_phrases_which_change_nothing_and_skip_those_blocked() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    let (pair, onlooker) = (Pair::without_clock(&server).await, server.guest().await);
    let phrases = server.anonymous().items("/phrases").await;
    assert_has(
        &phrases[0],
        json!({"id": "hello", "emote": false, "text": {"en": "Hello!", "zh": "你好！"}}),
    );
    let (mut speaker, _) = pair.players[0].watch(&pair.id).await;
    let (mut listener, _) = pair.players[1].watch(&pair.id).await;
    let (mut spectator, before) = onlooker.watch(&pair.id).await;
    let path = format!("/matches/{}/talk", pair.id);
    let say = async |phrase: &str| pair.players[0].post(&path, json!({"phrase": phrase})).await;
    let said =
        |phrase: &str| json!({"type": "said", "match": pair.id, "seat": 0, "phrase": phrase});

    speaker.send(json!({"type": "say", "id": 1, "match": pair.id, "phrase": " HELLO"})).await;
    for socket in [&mut speaker, &mut listener, &mut spectator] {
        assert_eq!(socket.answer().await, said("hello"));
    }
    assert_has(&speaker.answer().await, json!({"type": "ack", "id": 1}));
    say("you are slow").await.invalid("phrase");
    onlooker.post(&path, json!({"phrase": "hello"})).await.refused(403, "forbidden");

    pair.players[1].block(&pair.players[0]).await;
    assert_eq!(say("heart").await.status, 204);
    assert_eq!(spectator.answer().await, said("heart"));
    assert_eq!(listener.ask(json!({"type": "ping"})).await["type"], "pong");
    assert_eq!(onlooker.look(&pair.id).await, before);

    let flood = join_all((0..10).map(|_| say("oops"))).await;
    assert!(flood.iter().filter(|answer| answer.status == 429).count() >= 5);
}

#[tokio::test]
async fn a_report_names_a_player_a_preset_reason_and_perhaps_a_match() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let [reporter, reported] = &pair.players;
    let report = async |user: &str, reason: &str, id: Value| {
        reporter.post("/reports", json!({"user_id": user, "reason": reason, "match": id})).await
    };
    assert_eq!(report(&reported.id, "Stalling", json!(pair.id)).await.status, 204);
    assert_eq!(report(&reported.id, "nickname", Value::Null).await.status, 204);
    report(&reported.id, "he was rude", Value::Null).await.invalid("reason");
    report(&reporter.id, "other", Value::Null).await.invalid("user_id");
    report(&reported.id, "other", json!("nowhere")).await.refused(404, "not_found");
    let reasons =
        "SELECT reason FROM reports WHERE reporter_id < user_id ORDER BY match_id IS NULL";
    assert_eq!(server.database.texts(reasons).await, ["stalling", "nickname"]);
}
