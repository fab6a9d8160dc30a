//! Child mode: the parent's PIN, whom a child may play, and the daily minutes.

use futures_util::future::join_all;

use crate::support::*;

async fn end(child: &Client, pin: &str) -> Answer {
    child.post("/me/child-mode/end", json!({"pin": pin})).await
}

async fn seconds_left(child: &Client) -> u64 {
    child.get("/me/child-mode").await.ok()["seconds_left"].as_u64().unwrap()
}

#[tokio::test]
async fn only_the_pin_changes_or_ends_child_mode() {
    let mut server = Server::start().await;
    let child = server.guest().await;
    let put = async |form: Value| child.put("/me/child-mode", form).await;
    put(json!({"pin": "12a4"})).await.invalid("pin");
    put(json!({"pin": PIN, "daily_minutes": 0})).await.invalid("daily_minutes");
    put(json!({"pin": PIN, "time_zone": "Narnia"})).await.invalid("time_zone");
    let form = json!({"pin": "２５８０ ", "daily_minutes": 30, "time_zone": "asia/shanghai"});
    let expected = json!({"enabled": true, "seconds_left": 1800, "time_zone": "Asia/Shanghai"});
    assert_has(&put(form.clone()).await.ok(), expected.clone());
    assert!(text(&put(form).await.ok()["resets_at"]).contains("T16:00:00"));

    server.crash_and_restart().await;
    assert_eq!(put(json!({"pin": "0000"})).await.invalid("pin")["reason"], "wrong_pin");
    assert_eq!(end(&child, "0000").await.invalid("pin")["reason"], "wrong_pin");
    assert_has(&child.get("/me/data").await.ok()["child_mode"], expected);
    assert!(server.database.texts("SELECT pin_hash FROM child_modes").await[0].contains("argon2"));

    let with_email = json!({"nickname": "Cub", "password": PASSWORD, "email": "cub@example.com"});
    child.post("/auth/register", with_email).await.forbidden("child_mode");
    assert_eq!(child.register_as("Cub").await.created()["user"]["child_mode"], true);
    child.set_email("cub@example.com").await.forbidden("child_mode");

    end(&child, PIN).await.done();
    end(&child, PIN).await.done();
    child.get("/lobby").await.ok();
}

#[tokio::test]
async fn guesses_at_the_pin_are_limited_and_an_administrator_resets_it() {
    let server = Server::start().await;
    let (admin, child) = (server.administrator().await, server.guest().await);
    admin.moderate(&child, "reset-pin", json!({})).await.refused(409, "stale");
    child.begin_child_mode().await;
    let guesses = (0..12).map(async |guess| end(&child, &format!("{guess:04}")).await.status);
    assert_eq!(join_all(guesses).await.iter().filter(|&&status| status == 422).count(), 5);
    let locked = end(&child, PIN).await.refused(429, "rate_limited");
    assert_eq!(locked["reason"], "pin_attempts");
    assert!((280..=301).contains(&locked["retry_after"].as_u64().unwrap()));
    child.post("/me/child-mode/forgot", json!({})).await.forbidden("no_confirmed_email");

    let pin = text(&admin.moderate(&child, "reset-pin", json!({})).await.ok()["pin"]);
    assert_has(
        &admin.items("/admin/audit").await[0],
        json!({"action": "reset_pin", "detail": null}),
    );
    end(&child, &pin).await.done();
    assert_eq!(child.get("/me").await.ok()["child_mode"], false);
}

#[tokio::test]
async fn a_child_plays_the_computer_and_whoever_has_an_invitation() {
    let server = Server::in_process().await;
    let (child, grandmother) = (server.guest().await, server.guest().await);
    child.begin_child_mode().await;
    child.command(&child.against_bot().await, "resign").await.ok();
    let hosted = Pair::of([child.clone(), grandmother.clone()], 0).await;
    hosted.open_and_resign(1).await.ok();
    assert_eq!(hosted.rematch().await.state().await["status"], "playing");

    let code = grandmother.create(json!({"seats": ["me", "open"]})).await["code"].take();
    child.get(&format!("/invites/{}", text(&code))).await.ok();
    assert_eq!(child.join(&code).await.ok()["status"], "playing");
    assert_eq!(child.tally().await, [1, 1, 0]);
}

#[tokio::test]
async fn child_mode_takes_a_user_away_from_strangers_but_lets_a_game_be_finished() {
    let server = Server::in_process().await;
    let (child, stranger) = (server.register("Cub").await, server.register("Wolf").await);
    let earlier = Pair::from_queue("gomoku", [&child, &stranger]).await;
    earlier.open_and_resign(0).await.ok();
    child.command(&earlier.id, "rematch").await.ok();
    let public = json!({"seats": ["me", "open"], "public": true, "turn_seconds": 0});
    let live = stranger.create(public.clone()).await;
    child.join(&live["code"]).await.ok();
    let waiting = child.create(public).await;
    let (mut watcher, _) = child.watch(&stranger.against_bot().await).await;
    child.queue("gomoku").await;

    child.begin_child_mode().await;
    assert_eq!(watcher.answer().await["reason"], "child_mode");
    assert_eq!(child.ticket().await["status"], "idle");
    stranger.join(&waiting["code"]).await.refused(409, "match_over");
    stranger.command(&earlier.id, "rematch").await.illegal("no_rematch");
    child.command(&earlier.id, "rematch").await.forbidden("child_mode");
    let profile = |user: &Client, page: &str| format!("/users/{}{page}", user.id);
    for page in ["", "/matches", "/ratings?game=gomoku"] {
        stranger.get(&profile(&child, page)).await.refused(404, "not_found");
        child.get(&profile(&child, page)).await.ok();
    }
    for path in ["/lobby", "/leaderboards/gomoku", &profile(&stranger, "/matches")] {
        assert!(!server.anonymous().get(path).await.ok().to_string().contains("Cub"), "{path}");
    }

    let live = Pair { id: text(&live["id"]), players: [stranger.clone(), child.clone()] };
    live.open_and_resign(0).await.ok();
    end(&child, PIN).await.done();
    assert_eq!(stranger.items("/leaderboards/gomoku").await.len(), 2);
}

#[tokio::test]
async fn when_time_is_up_no_game_begins_and_any_that_has_may_be_finished() {
    let server = Server::in_process().await;
    let (child, friend) = (server.guest().await, server.guest().await);
    child
        .put("/me/child-mode", json!({"pin": PIN, "daily_minutes": 3, "time_zone": zone_at_noon()}))
        .await
        .ok();
    let pair = Pair::of([child.clone(), friend.clone()], 0).await;
    let own_table = text(&child.create(json!({"seats": ["me", "open"]})).await["id"]);
    let invitation = friend.create(json!({"seats": ["me", "open"]})).await["code"].take();
    let wait_and_move = async |seconds: i64| {
        let earlier = format!("UPDATE child_modes SET played_at = played_at - {seconds}000");
        server.database.execute(&earlier).await;
        pair.flip().await;
        pair.flip().await;
        seconds_left(&child).await
    };
    assert!((80..=110).contains(&wait_and_move(70).await));
    assert_eq!(wait_and_move(115).await, 0);

    child
        .post("/matches", json!({"game": GAME, "seats": ["me", "me"]}))
        .await
        .forbidden("time_is_up");
    child.join(&invitation).await.forbidden("time_is_up");
    child.command(&own_table, "fill_bots").await.forbidden("time_is_up");
    child.post("/matches/join", json!({"match": pair.id})).await.ok();
    pair.play_out().await;
    let rematch = json!({"type": "command", "match": pair.id, "command": "rematch"});
    assert_eq!(child.socket().await.ask(rematch).await["reason"], "time_is_up");

    server.database.execute("UPDATE child_modes SET played_at = played_at - 86400000").await;
    assert_eq!(seconds_left(&child).await, 180);
    child.against_bot().await;
}

#[tokio::test]
async fn deleting_a_child_leaves_nothing_of_child_mode() {
    let server = Server::in_process().await;
    let child = server.guest().await;
    child.begin_child_mode().await;
    child.put("/me/avatar", json!({"avatar": "koala"})).await.ok();
    child.post("/me/delete", json!({})).await.done();
    assert_eq!(server.database.count("child_modes").await, 0);
    assert_eq!(
        server.database.count("users WHERE avatar IS NOT NULL OR skeleton IS NOT NULL").await,
        0
    );
}
