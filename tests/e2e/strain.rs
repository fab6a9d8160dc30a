//! What one visitor can make the server do or keep.

use futures_util::future::join_all;
use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

const SCRIPT: &str = "/docs/swagger-ui-bundle.js";

/// Adds `count` declined offers to a log, as an earlier release allowed.
async fn lengthen_log(server: &Server, id: &str, count: usize) {
    server.database.unpack_logs().await;
    let row = server.database.row_of(id).await;
    let first = server.database.count(&format!("match_entries WHERE match_id = {row}")).await + 1;
    let entry = |index: usize| {
        let number = first + index as i64;
        let event = ["0, 'offer', 'draw'", "1, 'decline', NULL"][index % 2];
        format!("({row}, {number}, 0, 'player', {event})")
    };
    let rows: Vec<String> = (0..2 * count).map(entry).collect();
    let insert =
        "INSERT INTO match_entries (match_id, number, made_at, made_by, seat, kind, detail)";
    server.database.execute(&format!("{insert} VALUES {}", rows.join(","))).await;
}

#[tokio::test]
async fn files_come_in_the_best_encoding_that_is_accepted() {
    let server = Server::in_process().await;
    let fetch = async |path: &str, accepted: &str| {
        let request = server.anonymous().at_root(Method::GET, path);
        let response = request.header("accept-encoding", accepted).send().await.unwrap();
        assert_eq!(response.headers()["vary"], "accept-encoding");
        let encoding = response.headers().get("content-encoding");
        let encoding = encoding.map_or(String::new(), |it| it.to_str().unwrap().to_owned());
        (encoding, response.bytes().await.unwrap())
    };
    for path in ["/", SCRIPT] {
        let (plain, gzip) = (fetch(path, "identity").await, fetch(path, "br;q=0, GZIP").await);
        let brotli = fetch(path, "gzip, deflate, br").await;
        assert_eq!([&plain.0, &gzip.0, &brotli.0], ["", "gzip", "br"]);
        assert!(brotli.1.len() < gzip.1.len());
        let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(&*gzip.1)).unwrap();
        assert!(unpacked.as_bytes() == plain.1);
    }
}

#[tokio::test]
async fn a_long_log_takes_only_what_ends_it_and_still_opens() {
    let mut server = Server::start().await;
    let (long, other) = (Pair::without_clock(&server).await, Pair::without_clock(&server).await);
    server.kill().await;
    lengthen_log(&server, &long.id, 2_600).await;
    server.launch().await;
    long.flip().await;
    long.command(0, "offer_draw").await.illegal("too_many_entries");
    long.command(0, "resign").await.ok();

    // One more than SQLite has readers.
    let replays = join_all((0..5).map(|_| long.players[0].replay(&long.id)));
    let (replays, _) = tokio::join!(replays, other.flip());
    assert!(replays.iter().all(|it| it["entries"].as_array().unwrap().len() > 5_200));
}

#[tokio::test]
async fn a_rename_reaches_an_old_match_that_someone_is_looking_at() {
    let server = Server::in_process().await;
    let fox = server.register("Fox").await;
    let old = fox.against_bot().await;
    fox.command(&old, "resign").await.ok();
    let (mut watcher, _) = server.anonymous().watch(&old).await;
    fox.rename("Red Fox").await.ok();
    watcher.state_where(|state| state["seats"][0]["nickname"] == "Red Fox").await;
}

#[tokio::test]
async fn a_session_keeps_few_tokens_and_still_knows_its_first_for_a_stolen_one() {
    let server = Server::in_process().await;
    let first = server.guest().await;
    let refresh = async |user: &Client| {
        user.post("/auth/refresh", json!({"refresh_token": user.refresh_token})).await
    };
    let mut latest = first.clone();
    for _ in 0..20 {
        latest = latest.with_session(&refresh(&latest).await.ok());
    }
    assert_eq!(server.database.count("refresh_tokens").await, 3);
    for _ in 0..70 {
        refresh(&latest).await.ok();
    }
    assert!(server.database.count("refresh_tokens").await <= 34);
    refresh(&first).await.refused(401, "unauthorized");
    latest.get("/me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn the_write_ahead_log_shrinks_after_a_slow_reader() {
    use sqlx::{Connection, Executor, SqliteConnection};

    let folder = tempfile::TempDir::new().unwrap();
    let log = folder.path().join("ambush.db-wal");
    let server = Server::on(TestDatabase::Sqlite(folder), &[]).await;
    let mut reader = SqliteConnection::connect(&server.database.url()).await.unwrap();
    reader.execute("BEGIN; SELECT COUNT(*) FROM users").await.unwrap();
    let large = "INSERT INTO feedback (message, created_at) VALUES (hex(zeroblob(15000000)), 0)";
    server.database.execute(large).await;
    let megabytes = || std::fs::metadata(&log).unwrap().len() >> 20;
    assert!(megabytes() > 25);
    reader.close().await.unwrap();
    eventually("the log has shrunk", async || {
        server.guest().await;
        (megabytes() <= 20).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_and_one_that_rests_is_kept() {
    let server = Server::start().await;
    let (mut stalled, mut resting) = (server.dial().await, server.dial().await);
    let request = |path: &str| format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n");
    let ask_health = async |stream: &mut TcpStream| {
        stream.write_all(request("/healthz").as_bytes()).await.unwrap();
        let mut answer = [0; 1024];
        assert!(stream.read(&mut answer).await.unwrap() > 0 && answer.starts_with(b"HTTP/1.1 200"));
    };
    ask_health(&mut resting).await;
    stalled.write_all(request(SCRIPT).repeat(20).as_bytes()).await.unwrap();
    // The server's reset shows as an error in a later write.
    let is_dropped = async || {
        sleep_ms(250).await;
        stalled.write_all(b"\r\n").await.err()
    };
    within(PATIENCE * 2, "the stalled client is dropped", is_dropped).await;
    ask_health(&mut resting).await;
}
