//! Changing one's nickname, email and password, one's sessions, and downloading one's data.

use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn a_nickname_and_an_email_are_changed_and_the_old_ones_are_free() {
    let server = Server::start().await;
    let (fox, owl, guest) =
        (server.register("Fox").await, server.register("Owl").await, server.guest().await);
    let pair = Pair::of([fox.clone(), owl.clone()], 0).await;
    let (mut watcher, _) = owl.watch(&pair.id).await;
    let rename = async |user: &Client, nickname: &str| {
        user.put("/me/nickname", json!({"nickname": nickname})).await
    };

    rename(&fox, "ＯＷＬ").await.refused(409, "nickname_taken");
    rename(&fox, "a@b").await.invalid("nickname");
    rename(&guest, "Hare").await.refused(403, "forbidden");
    assert_eq!(rename(&fox, "FOX").await.ok()["nickname"], "FOX");
    assert_eq!(rename(&fox, " 小狐狸 ").await.ok()["nickname"], "小狐狸");
    watcher.state_where(|state| state["seats"][0]["nickname"] == "小狐狸").await;
    assert_eq!(server.sign_in("小狐狸").await.id, fox.id);
    rename(&owl, "Fox").await.ok();

    let wrong =
        fox.put("/me/email", json!({"email": "fox@example.com", "password": "a guess"})).await;
    assert_eq!(wrong.invalid("password")["reason"], "wrong_password");
    fox.set_email("fox").await.invalid("email");
    guest.set_email("hare@example.com").await.refused(403, "forbidden");
    assert_eq!(fox.set_email(" Fox@Example.com ").await.ok()["email"], "Fox@Example.com");
    assert_eq!(server.sign_in("fox@example.com").await.id, fox.id);
    owl.set_email("FOX@example.com").await.refused(409, "email_taken");
    // Leaving the field out by mistake must not remove the email.
    fox.put("/me/email", json!({"password": PASSWORD})).await.invalid("email");
    assert_eq!(fox.set_email("").await.ok()["email"], Value::Null);
    owl.set_email("fox@example.com").await.ok();
}

#[tokio::test]
async fn a_new_password_ends_every_other_session() {
    let server = Server::start().await;
    let (here, there) = (server.register("Fox").await, server.sign_in("Fox").await);
    let (mut own_socket, mut other_socket) = (here.socket().await, there.socket().await);
    let change = async |old: &str, new: &str| {
        here.put("/me/password", json!({"password": old, "new_password": new})).await
    };

    change("a guess", "ferns and foxes").await.invalid("password");
    change(PASSWORD, "short").await.invalid("new_password");
    there.get("/me").await.ok();
    change(PASSWORD, "ferns and foxes").await.done();

    assert_eq!(other_socket.close_code().await, 4403);
    there.get("/me").await.refused(401, "unauthorized");
    let nobody = server.anonymous();
    nobody
        .post("/auth/refresh", json!({"refresh_token": there.refresh_token}))
        .await
        .refused(401, "unauthorized");
    assert_eq!(own_socket.ask(json!({"type": "ping"})).await["type"], "pong");
    here.get("/me").await.ok();
    nobody.login("Fox", PASSWORD).await.refused(401, "bad_credentials");
    nobody.login("Fox", "ferns and foxes").await.ok();
}

#[tokio::test]
async fn a_login_that_races_with_a_new_password_does_not_outlive_it() {
    let server = Server::start().await;
    let (fox, nobody) = (server.register("Fox").await, server.anonymous());
    let change =
        fox.put("/me/password", json!({"password": PASSWORD, "new_password": "ferns and foxes"}));
    // There is always one whose old hash has been read, and which waits for its turn to be checked.
    let keep_signing_in = async || while nobody.login("Fox", PASSWORD).await.status == 200 {};
    tokio::join!(change, keep_signing_in(), keep_signing_in(), keep_signing_in()).0.done();
    assert_eq!(fox.items("/me/sessions").await.len(), 1);
}

#[tokio::test]
async fn a_stolen_token_cannot_guess_the_password() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    let fox = server.register("Fox").await;
    for _ in 0..10 {
        fox.post("/me/delete", json!({"password": "a guess"})).await.invalid("password");
    }
    fox.set_email("fox@example.com").await.refused(429, "rate_limited");
}

#[tokio::test]
async fn sessions_are_listed_and_ended() {
    let server = Server::start().await;
    let (fox, owl, nobody) =
        (server.register("Fox").await, server.register("Owl").await, server.anonymous());
    let login = nobody
        .request(Method::POST, "/auth/login")
        .json(&json!({"login": "Fox", "password": PASSWORD}));
    let phone = nobody.with_session(
        &Answer::to(login.header("user-agent", "手机".repeat(200).as_bytes())).await.ok(),
    );
    let tablet = server.sign_in("Fox").await;
    let (mut phones_socket, mut tablets_socket) = (phone.socket().await, tablet.socket().await);

    let sessions = fox.items("/me/sessions").await;
    assert!(sessions.iter().map(|it| &it["current"]).eq(&[false, false, true]));
    assert_eq!(text(&sessions[1]["user_agent"]).chars().count(), 255);
    let path = format!("/me/sessions/{}", text(&sessions[1]["id"]));
    owl.delete(&path).await.refused(404, "not_found");
    phone.get("/me").await.ok();
    for _ in 0..2 {
        fox.delete(&path).await.done();
    }
    assert_eq!(phones_socket.close_code().await, 4403);
    phone.get("/me").await.refused(401, "unauthorized");
    tablet.get("/me").await.ok();

    fox.delete("/me/sessions").await.done();
    assert_eq!(tablets_socket.close_code().await, 4403);
    assert_eq!(fox.items("/me/sessions").await, sessions[2..]);
    owl.get("/me").await.ok();
}

#[tokio::test]
async fn my_data_has_all_that_is_mine_and_no_secret() {
    let server = Server::start().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    owl.set_email("owl@example.com").await.ok();
    let rated = Pair::from_queue("gomoku", [&fox, &owl]).await;
    rated.open().await;
    owl.command(&rated.id, "resign").await.ok();
    Pair::at_cards([&owl, &fox], json!({"trade": "all"})).await.open_and_resign(0).await.ok();
    let live = Pair::of([fox.clone(), owl.clone()], 0).await;
    fox.block(&owl).await.done();
    fox.post("/feedback", json!({"message": "好玩"})).await.done();
    fox.post("/reports", json!({"user_id": owl.id, "reason": "stalling"})).await.done();
    owl.post("/reports", json!({"user_id": fox.id, "reason": "cheating"})).await.done();

    let answer = eventually("the activity is stored", async || {
        Some(fox.get("/me/data").await).filter(|answer| answer.ok()["activity"][0].is_string())
    })
    .await;
    assert!(answer.header("content-disposition").starts_with("attachment"));
    let data = answer.ok();
    let expected = json!({
        "user": fox.get("/me").await.ok(), "sessions": fox.items("/me/sessions").await,
        "records": fox.items("/me/records").await, "matches": fox.items("/me/matches").await,
        "deck": fox.deck().await, "blocks": [owl.id],
        "won_cards": FIRST_DECK.map(|card| (card, 1)).into_iter().collect::<std::collections::HashMap<_, _>>(),
    });
    assert_has(&data, expected);
    assert_has(&data["rating_changes"][0], json!({"game": "gomoku", "match": rated.id}));
    assert_eq!(
        [&data["feedback"][0]["message"], &data["reports"][0]["reason"]],
        ["好玩", "stalling"]
    );
    let seed = hex::encode(server.database.seed_of(&live.id).await);
    for secret in ["argon2", "owl@example.com", "cheating", &seed, &fox.refresh_token] {
        assert!(!answer.body.contains(secret), "{secret}");
    }
}
