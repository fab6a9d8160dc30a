//! Administrators and their figures.

use crate::support::*;

#[tokio::test]
async fn every_admin_route_refuses_others_before_reading_its_parameters() {
    let server = Server::start().await;
    let (player, guest) = (server.register("Fox").await, server.guest().await);
    let api = player.page("/openapi.json").await.ok();
    let routes = api["paths"].as_object().unwrap().keys().filter(|path| path.contains("/admin/"));
    let routes: Vec<String> = routes.map(|path| format!("{path}?limit=x&from=x")).collect();
    assert!(routes.len() >= 2);
    for route in &routes {
        server.anonymous().page(route).await.refused(401, "unauthorized");
        player.page(route).await.refused(403, "forbidden");
        guest.page(route).await.refused(403, "forbidden");
    }

    // The role is looked up, so the same token follows a change of it.
    server.database.execute("UPDATE users SET role = 'admin' WHERE nickname = 'Fox'").await;
    player.get("/admin/stats").await.ok();
}

#[tokio::test]
async fn the_figures_count_what_happened() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (live, ended) = (Pair::without_clock(&server).await, Pair::without_clock(&server).await);
    ended.command(0, "resign").await.ok();
    let fox = server.register("Fox").await;
    fox.command(&fox.against_bot().await, "offer_pause").await.ok();
    fox.command(&fox.against_bot().await, "abort").await.ok();
    fox.create(json!({"seats": ["me", "open"]})).await;
    let sockets = [fox.socket().await, fox.socket().await, live.players[0].socket().await];
    let _spectator = server.anonymous().socket().await;

    let stats = async |query: &str| admin.get(&format!("/admin/stats?{query}")).await;
    let all_time =
        json!({"users": 6, "new_users": 6, "online": 2, "matches_live": 2, "matches_finished": 1});
    assert_eq!(stats("").await.ok(), all_time);
    assert_eq!(stats("game=forest-ambush&from=2020-01-01").await.ok(), all_time);

    // 2024-03-01 at 23:30 UTC, which is the next morning in Beijing.
    server.database.execute("UPDATE matches SET ended_at = 1709335800000 WHERE ended_at > 0").await;
    let periods = [
        ("from=2024-03-01&to=2024-03-01", 1),
        ("from=2024-03-02", 0),
        ("to=2024-03-01T23:30:00Z", 0),
        ("from=2024-03-02T07:30:00+08:00", 1),
        ("from=2024-03-02T07:30:01%2B08:00", 0),
    ];
    for (period, finished) in periods {
        assert_has(&stats(period).await.ok(), json!({"users": 6, "matches_finished": finished}));
    }
    stats("from=yesterday").await.invalid("from");
    stats("from=2024-03-05&to=2024-03-01").await.invalid("to");
    stats("game=chess").await.invalid("game");

    drop(sockets);
    eventually("nobody is online", async || (stats("").await.ok()["online"] == 0).then_some(()))
        .await;
    let active =
        async || server.database.number("SELECT COUNT(DISTINCT user_id) FROM user_activity").await;
    eventually("everyone was active", async || (active().await == 6).then_some(())).await;
}

#[tokio::test]
async fn users_are_searched_paged_and_exported_with_their_records() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    for nickname in ["100%_fox", "=1+1", "＝SUM(A1)", "a,\"b\""] {
        server.register(nickname).await;
    }
    let fox = server.register("小狐狸Fox").await;
    fox.command(&fox.against_bot().await, "resign").await.ok();
    let found = async |query: &str| -> Vec<String> {
        let users = admin.items(&format!("/admin/users?{query}")).await;
        users.iter().map(|user| text(&user["nickname"])).collect()
    };

    assert_eq!(found("q=ＦＯＸ").await, ["小狐狸Fox", "100%_fox"]);
    assert_eq!(found("q=%25").await, ["100%_fox"]);
    assert_eq!(found(&format!("q={}", fox.id)).await, ["小狐狸Fox"]);
    assert!(found("q=' OR 1=1 --").await.is_empty());
    let first = admin.get("/admin/users?limit=5").await;
    assert_eq!(first.ok()["items"][0]["records"], json!(fox.items("/me/records").await));
    assert_has(&first.ok()["items"][0]["records"][0], json!({"game": GAME, "lose": 1}));
    assert!(!first.body.contains("argon2"));
    assert_eq!(found(&format!("cursor={}", text(&first.ok()["next"]))).await, ["Keeper"]);

    let export = admin.get("/admin/users?format=csv&limit=1").await;
    assert_eq!(export.header("content-type"), "text/csv; charset=utf-8");
    let mut csv =
        csv::Reader::from_reader(export.body.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv.deserialize().flatten().collect();
    let nicknames: Vec<&str> = rows.iter().map(|row| row["nickname"].as_str()).collect();
    assert_eq!(nicknames, ["小狐狸Fox", "a,\"b\"", "'＝SUM(A1)", "'=1+1", "100%_fox", "Keeper"]);
    assert_eq!([&rows[0]["win"], &rows[0]["lose"], &rows[5]["role"]], ["0", "1", "admin"]);
    admin.get("/admin/users?format=xml").await.invalid("format");

    let gomoku = fox.post("/matches", json!({"game": "gomoku", "seats": ["me", "bot:easy"]})).await;
    fox.command(&text(&gomoku.created()["id"]), "resign").await.ok();
    let export = admin.get("/admin/users?format=csv").await.body;
    let rows: Vec<&str> = export.lines().filter(|row| row.contains(",gomoku,")).collect();
    assert!(matches!(*rows, [row] if row.contains("小狐狸Fox") && row.ends_with(",0,1,0,0,1")));
}

#[tokio::test]
async fn admin_create_reads_one_piped_line_as_it_was_saved() {
    let server = Server::start().await;
    let create = async |nickname: &str, input: &[u8]| {
        run_to_end(server.command().args(["admin", "create", nickname]), input).await
    };
    assert!(create("管理员", "\u{feff} two words \r\nmore\r\n".as_bytes()).await.status.success());
    let session = server.anonymous().login("管理员", " two words ").await.ok();
    assert_has(&session["user"], json!({"role": "admin", "guest": false}));

    server.register("Fox").await;
    let failures: [(&str, &[u8], &str); 4] = [
        ("fox", b"long enough\n", "has this nickname already"),
        ("Owl", b"", "the password has 0 characters"),
        ("Owl", b"\xff\xfel\0o\0n\0g\0e\0r\0", "not UTF-8"),
        ("a@b", b"long enough\n", "cannot hold @"),
    ];
    for (nickname, input, cause) in failures {
        let output = create(nickname, input).await;
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(server.database.count("users WHERE role = 'admin'").await, 1);
}
