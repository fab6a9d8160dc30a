//! What administrators do to users and matches, and the log of it.

use crate::support::*;

/// Oldest first, without the creation of the administrator.
async fn audit_log(admin: &Client) -> Vec<Value> {
    let log = admin.items("/admin/audit").await;
    let brief = |it: &Value| json!([it["admin"], it["action"], it["nickname"], it["detail"]]);
    log.iter().rev().skip(1).map(brief).collect()
}

#[tokio::test]
async fn a_ban_stops_everything_at_once_and_an_unban_gives_it_back() {
    let mut server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let rated = Pair::from_queue("gomoku", [&fox, &owl]).await;
    rated.open().await;
    owl.command(&rated.id, "resign").await.ok();
    let live = Pair::of([fox.clone(), owl.clone()], 0).await;
    fox.create(json!({"seats": ["me", "open"], "public": true})).await;
    fox.queue("gomoku").await;
    let mut sockets = [fox.socket().await, server.sign_in("fox").await.socket().await];
    let mut bystander = owl.socket().await;
    let board = async || {
        let items = owl.items("/leaderboards/gomoku").await;
        json!(items.iter().map(|it| json!([it["nickname"], it["rank"]])).collect::<Vec<_>>())
    };

    admin.moderate(&fox, "ban", json!({"reason": " "})).await.invalid("reason");
    admin.moderate(&fox, "ban", json!({"reason": " 作弊 "})).await.done();
    for socket in &mut sockets {
        assert_eq!(socket.close_code().await, 4403);
    }
    assert_eq!(bystander.ask(json!({"type": "ping"})).await["type"], "pong");
    assert_eq!(board().await, json!([["Owl", 1]]));
    assert!(owl.items("/lobby").await.is_empty());
    assert_eq!(server.database.count("queue_tickets WHERE match_id IS NULL").await, 0);
    assert_eq!(owl.look(&live.id).await["status"], "finished");
    let listed = admin.items("/admin/users?banned=true").await;
    assert!(
        matches!(&listed[..], [it] if it["ban_reason"] == "作弊" && it["banned_at"].is_string())
    );
    assert_eq!(admin.items("/admin/users?banned=false").await.len(), 2);

    server.crash_and_restart().await;
    let (nobody, refresh) = (server.anonymous(), json!({"refresh_token": fox.refresh_token}));
    assert!(!fox.get("/me").await.refused(403, "banned").to_string().contains("作弊"));
    fox.command(&live.id, "resign").await.refused(403, "banned");
    nobody.post("/auth/refresh", refresh.clone()).await.refused(403, "banned");
    nobody.login("Fox", PASSWORD).await.refused(403, "banned");
    nobody.login("Fox", "a wrong guess").await.refused(401, "bad_credentials");
    let hello = json!({"type": "hello", "token": fox.token});
    assert_eq!(fox.connect().await.ask(hello).await["code"], "banned");

    admin.moderate(&fox, "unban", json!({})).await.done();
    nobody.post("/auth/refresh", refresh).await.ok();
    assert_eq!(fox.items("/me/sessions").await.len(), 2);
    assert_eq!(board().await, json!([["Fox", 1], ["Owl", 2]]));
    assert_eq!(
        audit_log(&admin).await,
        [json!(["Keeper", "ban", "Fox", "作弊"]), json!(["Keeper", "unban", "Fox", null])]
    );
}

#[tokio::test]
async fn a_user_is_renamed_given_a_password_and_granted_a_role() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, guest) = (server.register("Rude Fox").await, server.guest().await);
    let pair = Pair::of([fox.clone(), guest.clone()], 0).await;
    let (mut watcher, _) = guest.watch(&pair.id).await;
    let mut socket = fox.socket().await;

    admin
        .moderate(&fox, "rename", json!({"nickname": "KEEPER"}))
        .await
        .refused(409, "nickname_taken");
    admin.moderate(&fox, "rename", json!({"nickname": "Fox"})).await.done();
    watcher.state_where(|state| state["seats"][0]["nickname"] == "Fox").await;
    let seen = admin.get(&format!("/admin/users/{}", fox.id)).await.ok();
    assert_has(
        &seen,
        json!({"nickname": "Fox", "online": true, "records": fox.items("/me/records").await}),
    );

    admin.moderate(&fox, "role", json!({"role": "king"})).await.invalid("role");
    admin.moderate(&fox, "role", json!({"role": "Admin"})).await.done();
    fox.get("/admin/stats").await.ok();
    admin.moderate(&fox, "role", json!({"role": "player"})).await.done();
    fox.get("/admin/stats").await.refused(403, "forbidden");

    let password = text(&admin.moderate(&fox, "reset-password", json!({})).await.ok()["password"]);
    assert_eq!(socket.close_code().await, 4403);
    fox.get("/me").await.refused(401, "unauthorized");
    server.anonymous().login("Fox", PASSWORD).await.refused(401, "bad_credentials");
    server.anonymous().login("Fox", &password).await.ok();

    let form = json!({"reason": "none", "role": "player"});
    let refused = [
        (&admin, "ban", "yourself"),
        (&admin, "role", "yourself"),
        (&admin, "reset-password", "yourself"),
        (&guest, "role", "guest"),
        (&guest, "reset-password", "guest"),
    ];
    for (user, action, reason) in refused {
        assert_eq!(
            admin.moderate(user, action, form.clone()).await.invalid("id")["reason"],
            reason
        );
    }
    admin.post("/admin/users/nobody/ban", form).await.refused(404, "not_found");
    let expected = [
        json!(["Keeper", "rename", "Fox", "Rude Fox → Fox"]),
        json!(["Keeper", "set_role", "Fox", "admin"]),
        json!(["Keeper", "set_role", "Fox", "player"]),
        json!(["Keeper", "reset_password", "Fox", null]),
    ];
    assert_eq!(audit_log(&admin).await, expected);
    assert!(!server.log().contains(&password));
}

#[tokio::test]
async fn an_aborted_match_changes_no_record_rating_or_collection() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, owl) = (server.register("=Fox").await, server.register("Owl").await);
    let collector = server.collector(&["ember-fox"]).await;
    let rated = Pair::from_queue(GAME, [&fox, &owl]).await;
    let staked = Pair::at_cards([&collector, &owl], json!({"trade": "one"})).await;
    staked.open_and_resign(0).await.ok();
    let waiting = text(&fox.create(json!({"seats": ["me", "open"]})).await["id"]);
    let (mut watcher, _) = fox.watch(&rated.id).await;

    let live = admin.items("/admin/matches").await;
    assert!(
        live.iter()
            .map(|it| text(&it["id"]))
            .eq([&waiting, &staked.id, &rated.id].map(String::clone))
    );
    assert_eq!(admin.items("/admin/matches?game=fantasy-kill").await.len(), 1);
    assert_eq!(admin.csv("/admin/matches?format=csv").await[0]["players"], "'=Fox / open");
    assert_eq!(
        admin.look(&staked.id).await["view"],
        server.anonymous().look(&staked.id).await["view"]
    );

    for id in [&rated.id, &staked.id, &waiting] {
        admin.post(&format!("/admin/matches/{id}/abort"), json!({})).await.done();
        admin
            .post(&format!("/admin/matches/{id}/abort"), json!({}))
            .await
            .refused(409, "match_over");
        assert_has(
            &admin.items("/admin/audit").await[0],
            json!({"action": "abort_match", "match": id}),
        );
        let replay = fox.replay(id).await.to_string();
        assert!(
            run_to_end(command().args(["verify", "-"]), replay.as_bytes()).await.status.success()
        );
    }
    watcher.state_where(|state| state["result"]["reason"] == "aborted").await;
    assert!(admin.items("/admin/matches").await.is_empty());
    assert_eq!(
        [server.database.count("records").await, server.database.count("ratings").await],
        [0, 0]
    );
    assert_eq!([collector.winnings().await, owl.winnings().await], ["ember-fox:1", ""]);
    assert_eq!(collector.count_cards("staked").await, Owned::new());
    assert_eq!(server.database.count("audit_log WHERE action = 'abort_match'").await, 3);

    fox.command(&fox.against_bot().await, "resign").await.ok();
    let path = format!("/admin/users/{}/matches", fox.id);
    assert_eq!(admin.items(&path).await, fox.items("/me/matches").await);
    let row = admin.csv(&format!("{path}?format=csv")).await.remove(0);
    assert_eq!([&row["winners"], &row["reason"]], ["bot:easy", "resignation"]);
}

#[tokio::test]
async fn what_cannot_be_logged_is_not_done() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let pair = Pair::without_clock(&server).await;
    server.database.refuse_rows("audit_log", "TRUE").await;
    admin
        .moderate(&pair.players[0], "ban", json!({"reason": "none"}))
        .await
        .refused(500, "internal");
    admin
        .post(&format!("/admin/matches/{}/abort", pair.id), json!({}))
        .await
        .refused(503, "unavailable");
    admin.get("/admin/users?format=csv").await.refused(500, "internal");
    assert_eq!(pair.state().await["status"], "playing");
}

#[tokio::test]
async fn a_banned_user_can_still_download_and_delete_their_data() {
    let server = Server::start().await;
    let (admin, nobody) = (server.administrator().await, server.anonymous());
    let (fox, guest) = (server.register("Fox").await, server.guest().await);
    for user in [&fox, &guest] {
        admin.moderate(user, "ban", json!({"reason": "a private note"})).await.done();
    }
    let login = json!({"login": "Fox", "password": PASSWORD, "despite_ban": true});
    let refresh = json!({"refresh_token": guest.refresh_token, "despite_ban": true});
    for (path, form) in [("/auth/login", login), ("/auth/refresh", refresh)] {
        let session = nobody.post(path, form).await.ok();
        assert_eq!(session["banned"], true);
        let user = nobody.with_session(&session);
        user.get("/me/matches").await.refused(403, "banned");
        let data = user.get("/me/data").await.ok();
        assert_eq!(data["moderation"][0]["action"], "ban");
        assert!(!data.to_string().contains("private note"));
        user.post("/me/delete", json!({"password": PASSWORD})).await.done();
    }
    assert_eq!(server.database.count("users WHERE deleted_at IS NOT NULL").await, 2);
}

#[tokio::test]
async fn the_users_csv_has_the_rating_and_the_ban_and_keeps_a_number_as_a_name() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (spy, owl) = (server.register("007").await, server.register("Owl").await);
    let pair = Pair::from_queue(GAME, [&spy, &owl]).await;
    pair.open().await;
    owl.command(&pair.id, "resign").await.ok();
    admin.moderate(&spy, "ban", json!({"reason": "spying"})).await.done();
    let row = admin.csv("/admin/users?format=csv&banned=true").await.remove(0);
    assert_eq!([&row["nickname"], &row["rating"], &row["ban_reason"]], ["'007", "1662", "spying"]);
    assert!(row["banned_at"].parse::<jiff::Timestamp>().is_ok());
}
