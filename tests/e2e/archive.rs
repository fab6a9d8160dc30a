//! `ambush export` and `ambush import`.

use std::cell::Cell;
use std::io::Write;

use futures_util::future::join_all;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::support::*;

/// What the release before bans and digests stored: Ann has beaten Bob at Gomoku in nine moves, in
/// a rated match, and they are two moves into another.
const SCHEMA_20: &str = include_str!("../exports/schema-20.jsonl");

/// Standard output if it succeeds, and otherwise standard error.
async fn run(database: &TestDatabase, arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let output =
        run_to_end(command().env("DATABASE_URL", database.url()).args(arguments), input).await;
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

async fn export(database: &TestDatabase) -> String {
    run(database, &["export", "-"], b"").await.unwrap()
}

async fn imported(file: &[u8]) -> TestDatabase {
    let database = TestDatabase::create().await;
    run(&database, &["import", "-"], file).await.unwrap();
    database
}

/// Without the header and the checksum, which hold the time.
fn contents(export: &str) -> Vec<&str> {
    let mut lines: Vec<&str> =
        export.lines().skip(1).filter(|line| !line.contains("sha256")).collect();
    lines.sort_unstable();
    lines
}

/// The file with one change, and a checksum to suit.
fn forged(file: &str, old: &str, new: &str) -> String {
    assert!(file.contains(old));
    let body = file[..file.rfind("{\"sha256").unwrap()].replacen(old, new, 1);
    format!("{body}{}\n", json!({"sha256": hex::encode(Sha256::digest(&body))}))
}

#[tokio::test]
async fn a_running_site_moves_from_sqlite_with_everything_in_working_order() {
    let push_service = PushService::start().await;
    let settings = [("AMBUSH_PUSH_SERVICES", push_service.host.as_str())];
    let mut old = Server::on(TestDatabase::Sqlite(TempDir::new().unwrap()), &settings).await;
    let admin = old.administrator().await;
    let (fox, owl, pest) =
        (old.register("小狐狸🦊").await, old.register("'); --\\").await, old.guest().await);
    let rated = Pair::from_queue("gomoku", [&fox, &owl]).await;
    rated.play("h8 a1 i8 a2 j8 a3 k8 a4 l8").await;
    let traded = Pair::at_cards([&owl, &fox], json!({"trade": "all"})).await;
    traded.open_and_resign(0).await.ok();
    fox.put_deck(&["hearth-cat", "hearth-cat", "moon-rabbit", "moon-rabbit", "spark-mouse"])
        .await
        .ok();
    let half_played = Pair::of([fox.clone(), owl.clone()], 30).await;
    for _ in 0..5 {
        half_played.flip().await;
    }
    // Quiet hours keep the push about the new friend waiting.
    let quiet = json!({"time_zone": zone_at_noon(), "quiet_from": "11:00", "quiet_until": "15:00"});
    owl.put("/me/push", push_service.form("phone", quiet)).await.ok();
    owl.befriend(&fox).await;
    owl.block(&pest).await.done();
    owl.post("/feedback", json!({"message": "two\nlines\u{0}\u{2028}"})).await.done();
    owl.post("/reports", json!({"user_id": pest.id, "reason": "other"})).await.done();
    admin.moderate(&pest, "ban", json!({"reason": "pestering"})).await.done();

    let seen = async |fox: &Client, admin: &Client| {
        let mut seen = Vec::new();
        let replays = [&rated.id, &traded.id].map(|id| format!("/matches/{id}/replay?reveal=true"));
        for path in [
            "/me",
            "/me/records",
            "/me/matches",
            "/me/cards",
            "/me/deck",
            "/me/friends",
            "/me/friend-code",
            "/me/notifications",
            "/push/key",
            "/leaderboards/gomoku",
            &replays[0],
            &replays[1],
        ] {
            seen.push(fox.get(path).await.ok());
        }
        for path in ["/admin/users", "/admin/feedback", "/admin/reports", "/admin/audit"] {
            seen.push(admin.get(path).await.ok());
        }
        seen.push(admin.get("/admin/stats").await.ok()["games"].take());
        seen.push(fox.look(&half_played.id).await["view"].take());
        seen
    };
    let before = seen(&fox, &admin).await;
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("site.jsonl.gz").display().to_string();
    let exported = run_to_end(old.command().args(["export", &file]), b"").await;
    assert!(String::from_utf8_lossy(&exported.stderr).contains("100%: "), "{exported:?}");
    old.kill().await;
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(&file).unwrap()) & 0o777,
        0o600
    );

    // MySQL, when the tests have one.
    let database = TestDatabase::create().await;
    run(&database, &["import", &file], b"").await.unwrap();
    let original =
        std::io::read_to_string(flate2::read::GzDecoder::new(std::fs::File::open(&file).unwrap()));
    assert_eq!(contents(&export(&database).await), contents(&original.unwrap()));

    assert_eq!(
        database.count("push_deliveries JOIN push_subscriptions USING (session_id)").await,
        1
    );

    let new = Server::on(database, &settings).await;
    let players =
        [new.sign_in("小狐狸🦊").await, new.anonymous().with_token(owl.token.as_ref().unwrap())];
    assert_eq!(seen(&players[0], &new.sign_in("Keeper").await).await, before);
    new.anonymous().post("/auth/refresh", json!({"refresh_token": owl.refresh_token})).await.ok();
    new.anonymous()
        .with_token(pest.token.as_ref().unwrap())
        .get("/me")
        .await
        .refused(403, "banned");
    let resumed = Pair { id: half_played.id.clone(), players };
    assert_eq!(resumed.play_out().await["result"]["reason"], "rules");
    assert_eq!(resumed.players[0].tally().await.iter().sum::<i64>(), 1);
    let again =
        Pair::from_queue("gomoku", [&resumed.players[0], &new.register("Hare").await]).await;
    again.open_and_resign(0).await.ok();
    assert_eq!(new.database.count("ratings WHERE matches = 2").await, 1);
}

#[tokio::test]
async fn a_backup_of_a_busy_server_is_of_one_moment() {
    let server = Server::start().await;
    let is_done = Cell::new(false);
    let play = async || {
        while !is_done.get() {
            Pair::without_clock(&server).await.open_and_resign(0).await.ok();
        }
    };
    let back_up = async {
        eventually("matches end", async || {
            (server.database.count("records").await > 0).then_some(())
        })
        .await;
        let files = [export(&server.database).await, export(&server.database).await];
        is_done.set(true);
        files
    };
    let (files, _) = tokio::join!(back_up, join_all((0..6).map(|_| play())));
    assert_ne!(contents(&files[0]), contents(&files[1]));
    for file in files {
        // The import checks every reference between the tables.
        let copy = imported(file.as_bytes()).await;
        let finished = copy.count("matches WHERE status = 'finished'").await;
        for rows in ["records WHERE win = 1", "match_seats WHERE outcome = 'win'"] {
            assert_eq!(copy.count(rows).await, finished, "{rows}");
        }
        assert_eq!(copy.count_entries("resign").await as i64, finished);
    }
}

#[tokio::test]
async fn an_export_of_an_earlier_release_is_migrated_even_into_a_database_that_was_started_once() {
    let mut server = Server::start().await;
    server.kill().await;
    run(&server.database, &["import", "-"], SCHEMA_20.as_bytes()).await.unwrap();
    server.launch().await;

    let (ann, bob) = (server.sign_in("Ann").await, server.sign_in("Bob").await);
    assert_has(&ann.record_of("gomoku").await, json!({"win": 1, "lose": 0}));
    let figures = server.administrator().await.get("/admin/stats?game=gomoku").await.ok();
    assert_has(&figures["games"][0], json!({"matches": 1, "mean_moves": 9.0, "queue_waits": 0}));
    let id = text(&ann.items("/me/matches?status=playing").await[0]["id"]);
    let end = Pair { id, players: [ann, bob] }.play("i8 a2 j8 a3 k8 a4 l8").await;
    assert_eq!(end["result"]["winners"], json!([0]));
}

#[tokio::test]
async fn a_file_that_is_not_whole_is_refused_before_the_database_is_touched() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(SCHEMA_20.as_bytes()).unwrap();
    let (gzip, whole) = (gzip.finish().unwrap(), SCHEMA_20.as_bytes());
    let last_line = SCHEMA_20.rfind("{\"sha256").unwrap();
    let files: [(Vec<u8>, &str); 12] = [
        (whole[..whole.len() / 2].into(), "truncated"),
        (whole[..last_line].into(), "truncated"),
        (whole[..whole.len() - 3].into(), "truncated"),
        (gzip[..gzip.len() / 2].into(), "truncated"),
        (gzip[..gzip.len() - 2].into(), "truncated"),
        (SCHEMA_20.replacen("Ann", "Eve", 1).into(), "checksum is wrong"),
        (SCHEMA_20.replacen("\"Ann\"", "Ann", 1).into(), "line 5 is damaged"),
        (SCHEMA_20.repeat(2).into(), "after the end"),
        (forged(SCHEMA_20, "\"schema\":20", "\"schema\":9999").into(), "newer Ambush"),
        (forged(SCHEMA_20, "\"users\"", "\"users`; --\"").into(), "unknown table"),
        (b"SQLite format 3\0".into(), "does not begin as"),
        (Vec::new(), "does not begin as"),
    ];
    let database = TestDatabase::create().await;
    for (file, cause) in files {
        let complaint = run(&database, &["import", "-"], &file).await.unwrap_err();
        assert!(
            complaint.contains(cause) && complaint.lines().count() == 1,
            "{cause}: {complaint}"
        );
    }
    match &database {
        TestDatabase::Sqlite(folder) => assert_eq!(folder.path().read_dir().unwrap().count(), 0),
        TestDatabase::MySql { .. } => {
            assert_eq!(
                database.count("information_schema.tables WHERE table_schema = DATABASE()").await,
                0
            );
        }
    }

    // A row that only the database can fault leaves none of those before it, and a retry works.
    let orphan = forged(SCHEMA_20, "[1,0,", "[99,0,");
    assert!(
        run(&database, &["import", "-"], orphan.as_bytes())
            .await
            .unwrap_err()
            .contains("Nothing was imported")
    );
    assert_eq!(database.count("users").await, 0);
    let from_powershell = format!("\u{feff}{}\r\n", SCHEMA_20.replace('\n', "\r\n"));
    let from_powershell: Vec<u8> =
        from_powershell.encode_utf16().flat_map(u16::to_le_bytes).collect();
    run(&database, &["import", "-"], &from_powershell).await.unwrap();
    assert_eq!(database.count("users").await, 2);
}

#[tokio::test]
async fn a_database_that_holds_anything_is_left_as_it_is() {
    let site = imported(SCHEMA_20.as_bytes()).await;
    let before = export(&site).await;
    assert!(
        run(&site, &["import", "-"], SCHEMA_20.as_bytes())
            .await
            .unwrap_err()
            .contains("is not empty")
    );
    assert_eq!(contents(&export(&site).await), contents(&before));

    let foreign = TestDatabase::create().await;
    if let TestDatabase::Sqlite(folder) = &foreign {
        assert!(
            run(&foreign, &["export", "-"], b"").await.unwrap_err().contains("there is no SQLite")
        );
        std::fs::write(folder.path().join("ambush.db"), "").unwrap();
    }
    foreign.execute("CREATE TABLE secrets (recipe INTEGER)").await;
    assert!(
        run(&foreign, &["import", "-"], SCHEMA_20.as_bytes())
            .await
            .unwrap_err()
            .contains("is not empty")
    );
    assert!(run(&foreign, &["export", "-"], b"").await.unwrap_err().contains("holds no site"));
    assert_eq!(foreign.count("secrets WHERE recipe = 1").await, 0);
}

#[tokio::test]
async fn an_export_replaces_only_an_earlier_export_and_only_when_it_succeeds() {
    let (site, folder) = (imported(SCHEMA_20.as_bytes()).await, TempDir::new().unwrap());
    let file = folder.path().join("backup").display().to_string();
    std::fs::write(&file, "my notes").unwrap();
    assert!(run(&site, &["export", &file], b"").await.unwrap_err().contains("is no export"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes");

    std::fs::write(&file, SCHEMA_20).unwrap();
    run(&site, &["export", &file], b"").await.unwrap();
    let backup = std::fs::read_to_string(&file).unwrap();
    assert!(backup.contains("audit_log"));
    site.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 10").await;
    assert!(run(&site, &["export", &file], b"").await.unwrap_err().contains("newer Ambush"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), backup);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
