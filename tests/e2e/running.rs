//! Starting, stopping, logging, and the pages outside the API.

use std::process::Stdio;

use reqwest::Method;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use crate::support::*;

#[tokio::test]
async fn it_starts_with_no_set_up_and_says_where_to_play() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("new folder/数据 100%?");
    let mut command = command();
    command.env("DATABASE_URL", "").env("REDIS_URL", "").env("AMBUSH_RATE_LIMIT", " OFF\r");
    command.arg("serve").arg("--data-dir").arg(&data).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next_line().await.unwrap().unwrap().starts_with("Play at http://127.0.0.1:"));
    assert!(lines.next_line().await.unwrap().unwrap().contains("--listen 0.0.0.0:"));
    let database = data.join("ambush.db").metadata().unwrap();
    assert!(database.len() > 0);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&database) & 0o777, 0o600);
}

#[tokio::test]
async fn a_bad_setting_gives_one_line_with_its_name_and_the_cure() {
    let faults = [
        ("AMBUSH_LISTEN", "eighty", "such as 127.0.0.1:8080"),
        ("AMBUSH_BOT_DELAY_MS", "-1", "whole number from 0"),
        ("AMBUSH_RATE_LIMIT", "maybe", "on or off"),
        ("AMBUSH_PUBLIC_URL", "games.example.com", "such as https://"),
        ("AMBUSH_JWT_SECRET", "hunter2", "32 characters"),
        ("AMBUSH_ACCESS_TOKEN_SECONDS", "0", "whole number from 1"),
        ("AMBUSH_LOG", "ambush=loud", "such as info"),
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1/ambush", "use mysql://"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1", "names no database"),
        ("DATABASE_URL", "sqlite::memory:", "name a file"),
        ("AMBUSH_TLS_KEY", "key.pem", "set both"),
        ("AMBUSH_TRUSTED_PROXIES", "10.0.0.1, nginx", "such as 127.0.0.1"),
        ("AMBUSH_ALLOWED_ORIGINS", "https://example.com/app", "such as https://"),
        ("AMBUSH_ALLOWED_ORIGINS", "https://*.example.com", "such as https://"),
        ("AMBUSH_METRICS_LISTEN", "yes", "such as 127.0.0.1"),
        ("AMBUSH_GUEST_DAYS", "0", "whole number from 1"),
        ("AMBUSH_MAIL_FROM", "the keeper", "such as `Ambush <"),
        ("SMTP_URL", "smtp://me:hunter2@127.0.0.1", "needs AMBUSH_PUBLIC_URL"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1", "cannot share a SQLite file"),
    ];
    for (name, value, cure) in faults {
        let line = complaint(&[(name, value)]).await;
        assert!(line.contains(name) && line.contains(cure) && !line.contains("hunter2"), "{line}");
    }
}

#[tokio::test]
async fn a_bad_variable_troubles_no_command_that_does_not_use_it() {
    let foreign = ("DATABASE_URL", "postgres://127.0.0.1/other");
    assert!(run_to_end(command().arg("engine").envs([foreign]), b"").await.status.success());

    let overridden = ["admin", "stats", "--database-url", "sqlite://no-such-site.db"];
    let output = run_to_end(command().args(overridden).envs([foreign]), b"").await;
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("there is no SQLite at no-such-site.db")
    );
}

#[tokio::test]
async fn a_busy_port_or_an_unusable_database_gives_one_line_with_the_cure() {
    let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let line = complaint(&[("AMBUSH_LISTEN", &address)]).await;
    assert!(line.contains(&address) && line.contains("choose another"), "{line}");

    // The same port now plays a database that hangs up on every caller.
    tokio::spawn(async move { while taken.accept().await.is_ok() {} });
    let line =
        complaint(&[("DATABASE_URL", &format!("mysql://me:hunter2@{address}/ambush"))]).await;
    assert!(line.contains(&address) && line.contains("start MySQL"), "{line}");
    assert!(!line.contains("hunter2"));

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ambush.db");
    std::fs::write(&file, "These notes are not a database.".repeat(100)).unwrap();
    for data_dir in [folder.path(), &file] {
        let line = complaint(&[("AMBUSH_DATA_DIR", data_dir.to_str().unwrap())]).await;
        assert!(line.contains("AMBUSH_DATA_DIR"), "{line}");
    }
    assert!(std::fs::read_to_string(&file).unwrap().starts_with("These notes"));
}

#[tokio::test]
async fn matches_from_before_running_totals_open_whole() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let before = pair.flip().await;
    server.kill().await;
    for column in ["carried_points", "resigned"] {
        server.database.execute(&format!("ALTER TABLE match_seats DROP COLUMN {column}")).await;
    }
    server.database.execute("DELETE FROM _sqlx_migrations WHERE version = 11").await;
    server.launch().await;
    assert_has(&pair.state().await, json!({"view": before["view"], "seats": before["seats"]}));
    assert_eq!(pair.play_out().await["result"]["reason"], "rules");
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_left_alone() {
    let mut server = Server::start().await;
    server.kill().await;
    server.database.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 10").await;
    let line = complaint(&[("DATABASE_URL", &server.database.url())]).await;
    assert!(line.contains("newer Ambush"), "{line}");
}

#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn mysql_takes_a_password_without_tls_and_a_wrong_one_is_named() {
    let database = TestDatabase::create().await;
    assert!(database.is_mysql(), "this test needs AMBUSH_TEST_MYSQL_URL");
    let mut url = url::Url::parse(&database.url()).unwrap();
    let name = url.path()[1..].to_owned();
    // A new user is in no cache of the server's, so the login takes the full RSA exchange.
    let create =
        format!("CREATE USER {name} IDENTIFIED BY 'p@ss'; GRANT ALL ON {name}.* TO {name}");
    database.execute(&create).await;
    url.set_username(&name).unwrap();
    url.set_query(Some("ssl-mode=disabled"));

    url.set_password(Some("wrong")).unwrap();
    assert!(
        complaint(&[("DATABASE_URL", url.as_str())]).await.contains("check the user, password")
    );
    assert!(
        complaint(&[("DATABASE_URL", &(database.url() + "x"))]).await.contains("CREATE DATABASE")
    );
    url.set_password(Some("p@ss")).unwrap();
    let server = Server::on(database, &[("DATABASE_URL", url.as_str())]).await;
    server.guest().await;
    server.database.execute(&format!("DROP USER {name}")).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_closes_sockets_flushes_and_exits_even_with_a_client_stuck() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let (mut socket, _) = pair.players[0].watch(&pair.id).await;
    let mut stuck = TcpStream::connect(server.url().replace("http://", "")).await.unwrap();
    let half_a_request =
        "POST /api/v1/auth/login HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{";
    stuck.write_all(half_a_request.as_bytes()).await.unwrap();
    pair.flip().await;
    server.guest().await;

    server.signal("TERM").await;
    assert_eq!(socket.close_code().await, 1012);
    assert!(server.exit_status().await.success());
    assert!(server.log().contains("too slow to leave"));
    assert_eq!(
        server.database.number("SELECT COUNT(DISTINCT user_id) FROM user_activity").await,
        3
    );
    server.launch().await;
    assert_eq!(pair.state().await["seq"], 1);
}

#[tokio::test]
async fn logs_are_json_lines_that_name_routes_and_not_invitations() {
    let server = Server::start().await;
    let guest = server.guest().await;
    let created = guest.create(json!({"seats": ["me", "open"]})).await;
    guest.get(&format!("/invites/{}", text(&created["code"]))).await.ok();

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let expected = json!({"level": "INFO", "route": "/api/v1/invites/{code}", "status": 200});
    assert_has(lines.last().unwrap(), expected);
    assert!(!log.contains(&text(&created["code"])));
}

#[tokio::test]
async fn the_api_can_be_browsed_without_another_host() {
    let server = Server::start().await;
    let nobody = server.anonymous();
    let docs = nobody.page("/docs").await;
    assert!(docs.header("content-security-policy").starts_with("default-src 'self'"));
    let linked = docs.body.split(['"']).filter(|it| it.ends_with(".js") || it.ends_with(".css"));
    let linked: Vec<&str> = linked.collect();
    assert!(linked.len() >= 3);
    for file in linked {
        assert_eq!(nobody.page(&format!("/docs/{file}")).await.status, 200, "{file}");
    }
}

#[tokio::test]
async fn the_client_is_embedded_and_serves_its_deep_links() {
    let server = Server::start().await;
    let nobody = server.anonymous();
    let home = nobody.page("/").await;
    let script = home.body.split('"').find(|it| it.starts_with("/assets/") && it.ends_with(".js"));
    let script = script.expect("the web client was not built; it needs Node");
    assert_eq!(nobody.page("/join/K7QF2MXA").await.body, home.body);
    assert_eq!(home.header("cache-control"), "no-cache");
    assert!(
        home.header("content-security-policy").contains("script-src 'self' 'wasm-unsafe-eval';")
    );

    let again = nobody.at_root(Method::GET, "/").header("if-none-match", home.header("etag"));
    assert_eq!(Answer::to(again).await.status, 304);
    let asset =
        Answer::to(nobody.at_root(Method::GET, script).header("accept-encoding", "gzip")).await;
    assert_eq!(asset.header("content-encoding"), "gzip");
    assert!(asset.header("cache-control").contains("immutable"));
}
