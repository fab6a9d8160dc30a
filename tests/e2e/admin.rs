//! Administrators and their figures.

use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn every_admin_route_refuses_others_before_reading_its_parameters() {
    let server = Server::start().await;
    let (player, guest) = (server.register("Fox").await, server.guest().await);
    let api = player.page("/openapi.json").await.ok();
    let mut walked = 0;
    for (path, operations) in api["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let is_for_admins = operation["tags"] == json!(["admin"]);
            assert_eq!(is_for_admins, path.contains("/admin/"), "{path}");
            if !is_for_admins {
                continue;
            }
            walked += 1;
            let method: Method = method.to_uppercase().parse().unwrap();
            let sound = (
                path.replace("{id}", &guest.id),
                r#"{"reason": "none", "role": "admin", "nickname": "Owl"}"#,
            );
            let unsound = (path.replace("{id}", "x") + "?limit=x&from=x&format=x", "{");
            for (path, body) in [sound, unsound] {
                let ask = |client: &Client| {
                    let request = client.at_root(method.clone(), &path);
                    Answer::to(request.header("content-type", "application/json").body(body))
                };
                ask(&server.anonymous()).await.refused(401, "unauthorized");
                ask(&player).await.refused(403, "forbidden");
                ask(&guest).await.refused(403, "forbidden");
            }
        }
    }
    assert!(walked >= 16);
    assert_eq!(server.database.count("audit_log").await, 0);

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
    assert_has(&stats("").await.ok(), all_time.clone());
    assert_has(&stats("game=forest-ambush&from=2020-01-01").await.ok(), all_time);
    eventually("the command line knows who is online", async || {
        let printed = run_to_end(server.command().args(["admin", "stats", "--json"]), b"").await;
        (serde_json::from_slice::<Value>(&printed.stdout).unwrap()["online"] == 2).then_some(())
    })
    .await;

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
    for zone in ["Mars/Olympus", "%2B08:07", "../../etc/passwd"] {
        stats(&format!("time_zone={zone}")).await.invalid("time_zone");
    }
    for far in
        ["from=0000-01-01&to=9999-12-31", "from=9999-12-31", "to=0000-01-01&time_zone=%2B14:00"]
    {
        assert_eq!(stats(far).await.ok()["users"], 6);
    }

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

    let rows = admin.csv("/admin/users?format=csv&limit=1").await;
    let nicknames: Vec<&str> = rows.iter().map(|row| row["nickname"].as_str()).collect();
    assert_eq!(nicknames, ["小狐狸Fox", "a,\"b\"", "'＝SUM(A1)", "'=1+1", "100%_fox", "Keeper"]);
    assert_eq!([&rows[0]["win"], &rows[0]["lose"], &rows[5]["role"]], ["0", "1", "admin"]);
    admin.get("/admin/users?format=xml").await.invalid("format");

    let gomoku = fox.post("/matches", json!({"game": "gomoku", "seats": ["me", "bot:easy"]})).await;
    fox.command(&text(&gomoku.created()["id"]), "resign").await.ok();
    let export = admin.get("/admin/users?format=csv").await.body;
    let rows: Vec<&str> = export.lines().filter(|row| row.contains(",gomoku,")).collect();
    assert!(matches!(*rows, [row] if row.contains("小狐狸Fox") && row.ends_with(",0,1,0,0,1,,,")));
}

#[tokio::test]
async fn feedback_and_reports_are_stored_once_read_exported_resolved_and_reopened() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, owl) = (server.register("=1+1").await, server.register("猫头鹰").await);
    let message = "-好玩, \"really\"\nsecond line";
    let played = Pair::of([fox.clone(), owl.clone()], 0).await.id;
    // As when the first answer is lost.
    for _ in 0..2 {
        fox.post("/feedback", json!({"message": message, "contact": "+86 1"})).await.done();
        server.anonymous().post("/feedback", json!({"message": "hello"})).await.done();
        owl.post("/reports", json!({"user_id": fox.id, "reason": "stalling", "match": played}))
            .await
            .done();
    }

    let feedback = admin.items("/admin/feedback?status=open").await;
    assert_has(&feedback[0], json!({"message": "hello", "user_id": null, "resolved_at": null}));
    assert_has(&feedback[1], json!({"message": message, "user_id": fox.id, "nickname": "=1+1"}));
    let row = admin.csv("/admin/feedback?format=csv").await.remove(1);
    assert_eq!(
        [&row["nickname"], &row["message"], &row["contact"]],
        ["'=1+1", &format!("'{message}"), "'+86 1"]
    );
    let report = admin.items("/admin/reports").await.remove(0);
    assert_has(
        &report,
        json!({"reporter": "猫头鹰", "user_id": fox.id, "reason": "stalling", "match": played}),
    );
    assert_eq!(admin.csv("/admin/reports?format=csv").await[0]["reporter"], "猫头鹰");

    for (table, item, left) in [("feedback", &feedback[1], 1), ("reports", &report, 0)] {
        for _ in 0..2 {
            admin.post(&format!("/admin/{table}/{}/resolve", item["id"]), json!({})).await.done();
        }
        assert_eq!(admin.items(&format!("/admin/{table}?status=open")).await.len(), left);
        let resolved = admin.items(&format!("/admin/{table}?status=Resolved")).await;
        assert!(
            matches!(&resolved[..], [it] if it["id"] == item["id"] && it["resolved_at"].is_string())
        );
        admin
            .post(&format!("/admin/{table}/999/resolve"), json!({}))
            .await
            .refused(404, "not_found");
        admin.get(&format!("/admin/{table}?status=new&format=csv")).await.invalid("status");
        admin.get(&format!("/admin/{table}?cursor=x")).await.invalid("cursor");
        for _ in 0..2 {
            admin.post(&format!("/admin/{table}/{}/reopen", item["id"]), json!({})).await.done();
        }
        assert_eq!(admin.items(&format!("/admin/{table}?status=open")).await.len(), left + 1);
    }
    let log = admin.csv("/admin/audit?format=csv").await;
    let log: Vec<_> = log
        .iter()
        .map(|row| format!("{} {} {}", row["action"], row["nickname"], row["detail"]))
        .collect();
    let expected = [
        "reopen_report '=1+1 #1",
        "resolve_report '=1+1 #1",
        "reopen_feedback '=1+1 #1",
        "resolve_feedback '=1+1 #1",
        "export_csv  reports",
        "export_csv  feedback",
        "create_admin Keeper ",
    ];
    assert_eq!(log, expected);
}

#[tokio::test]
async fn an_export_goes_through_every_page() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let rows: Vec<String> = (1..=450).map(|number| format!("('note {number}', 0)")).collect();
    server
        .database
        .execute(&format!("INSERT INTO feedback (message, created_at) VALUES {}", rows.join(",")))
        .await;
    let exported = admin.csv("/admin/feedback?format=csv&limit=3").await;
    assert!(
        exported.iter().map(|row| row["message"][5..].parse::<u32>().unwrap()).eq((1..=450).rev())
    );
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
        ("fox", b"long enough\n", "has this nickname"),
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
