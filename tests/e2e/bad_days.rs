//! An operator's bad day: a second server, missing rights, a failover, and an export that is killed.

use std::process::Stdio;

use tempfile::TempDir;

use crate::support::*;

const IN_USE: &str = "another Ambush server is running";

#[tokio::test]
async fn a_second_server_refuses_the_database_and_a_restart_after_a_crash_does_not() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    assert!(complaint(&[("DATABASE_URL", &server.database.url())]).await.contains(IN_USE));
    pair.flip().await;
    server.crash_and_restart().await;
    pair.flip().await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_sole_server_and_a_node_keep_each_other_out() {
    let mut cluster = Cluster::of(1).await;
    let url = cluster.database.url();
    assert!(complaint(&[("DATABASE_URL", &url)]).await.contains(IN_USE));
    cluster.nodes[0].kill().await;
    let _sole = Server::on(cluster.database.clone(), &[]).await;
    let refused = run_to_end(&mut cluster.nodes[0].command(), b"").await;
    assert!(String::from_utf8_lossy(&refused.stderr).contains(IN_USE));
}

#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn a_server_that_lost_the_database_to_another_during_an_outage_stops() {
    let database = std::sync::Arc::new(TestDatabase::create().await);
    let proxy = Proxy::before(&database).await;
    let mut first = Server::on(database.clone(), &[("DATABASE_URL", &proxy.url)]).await;
    proxy.set_cut(true);
    let _second = Server::on(database, &[]).await;
    proxy.set_cut(false);
    assert!(!first.exit_status().await.success() && first.log().contains(IN_USE));
}

#[tokio::test]
#[ignore = "needs MySQL at AMBUSH_TEST_MYSQL_URL"]
async fn a_server_that_is_killed_while_it_migrates_starts_the_next_time() {
    let database = TestDatabase::create().await;
    let tables = "information_schema.tables WHERE table_schema = DATABASE()";
    for wanted in [3, 8, 13, 18] {
        let mut start = command();
        start.env("DATABASE_URL", database.url()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = start.spawn().unwrap();
        let has_come_far = async || (database.count(tables).await >= wanted).then_some(());
        eventually("it has made more tables", has_come_far).await;
        child.kill().await.unwrap();
    }
    Pair::without_clock(&Server::on(database, &[]).await).await.flip().await;
}

/// MySQL reads a user's global rights as they connect. So once `SUPER` is granted, new connections
/// can write while old ones cannot, just as after a failover.
#[tokio::test]
#[ignore = "needs mysqld on the PATH"]
async fn a_missing_right_and_a_read_only_primary_are_got_over_without_repair() {
    let mysqld = Mysqld::under(&std::env::temp_dir()).await;
    let database = mysqld.database().await;
    let rights = "SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, INDEX, DROP";
    database.execute(&format!("CREATE USER app; GRANT {rights} ON *.* TO app")).await;
    let url = database.url().replace("root@", "app@");
    assert!(complaint(&[("DATABASE_URL", &url)]).await.contains("REFERENCES"));
    database.execute("GRANT REFERENCES ON *.* TO app").await;
    let server = Server::on(database, &[("DATABASE_URL", &url)]).await;
    let pair = Pair::without_clock(&server).await;
    let start = pair.flip().await;
    let flip = async || pair.act(&start, &flip_of(&start)).await;

    server.database.execute("SET GLOBAL read_only = ON").await;
    flip().await.refused(503, "unavailable");
    server.anonymous().page("/readyz").await.refused(503, "unavailable");
    server.database.execute("GRANT SUPER ON *.* TO app").await;
    eventually("a move is stored", async || (flip().await.status == 200).then_some(())).await;
    server.database.execute("SET GLOBAL read_only = OFF").await;
    assert_eq!(server.anonymous().page("/readyz").await.status, 200);
}

#[tokio::test]
#[ignore = "needs mysqld on the PATH"]
async fn a_mysql_that_does_not_flush_both_of_its_logs_gets_a_warning() {
    let mysqld = Mysqld::with_binary_log().await;
    let database = std::sync::Arc::new(mysqld.database().await);
    for (redo, binary, is_safe) in [(2, 0, false), (1, 0, false), (2, 1, false), (1, 1, true)] {
        let set = format!(
            "SET GLOBAL innodb_flush_log_at_trx_commit = {redo}, GLOBAL sync_binlog = {binary}"
        );
        database.execute(&set).await;
        let mut server = Server::on(database.clone(), &[]).await;
        assert_eq!(server.log().contains("a power cut can lose moves"), !is_safe, "{set}");
        server.kill().await;
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_export_that_is_killed_leaves_no_file() {
    let (server, folder) = (Server::start().await, TempDir::new().unwrap());
    let rows = vec![format!("('{}', 0)", "x".repeat(2_000)); 100].join(",");
    server
        .database
        .execute(&format!("INSERT INTO feedback (message, created_at) VALUES {rows}"))
        .await;
    let multiply = "INSERT INTO feedback (message, created_at) SELECT a.message, 0 FROM feedback a, feedback b";
    server.database.execute(multiply).await;
    let mut export = server.command();
    let export =
        export.arg("export").arg(folder.path().join("site.jsonl.gz")).stderr(Stdio::null());
    let mut child = export.spawn().unwrap();
    eventually("it writes into the folder", async || {
        let open_files = std::fs::read_dir(format!("/proc/{}/fd", child.id()?)).ok()?;
        let mut paths = open_files.flatten().flat_map(|file| std::fs::read_link(file.path()));
        paths.find(|path| path.parent() == Some(folder.path()))
    })
    .await;
    child.kill().await.unwrap();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_login_to_the_mail_server_goes_over_starttls() {
    let folder = TempDir::new().unwrap();
    let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let [certificate, key] =
        ["cert", "key"].map(|name| format!("{}/{name}", folder.path().display()));
    std::fs::write(&certificate, identity.cert.pem()).unwrap();
    std::fs::write(&key, identity.signing_key.serialize_pem()).unwrap();
    let mail_server = MailServer::with_login(&certificate, &key).await;
    let url = mail_server.url.replace("127.0.0.1", "ambush:p%40ss@localhost");
    let site = "https://games.example.com";
    let settings =
        [("SMTP_URL", &*url), ("AMBUSH_PUBLIC_URL", site), ("SSL_CERT_FILE", &certificate)];
    let server = Server::with(&settings).await;
    let fox = server.register("Fox").await;
    fox.set_email("fox@example.com").await.ok();
    fox.post("/auth/forgot", json!({"email": "fox@example.com"})).await.done();
    assert_eq!(mail_server.receive().await.to, "fox@example.com");
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_redis_user_without_channel_rights_is_told_so() {
    let (database, redis) = (TestDatabase::create().await, Redis::start().await);
    redis.ask::<String>("ACL SETUSER default resetchannels").await;
    let line =
        complaint(&[("DATABASE_URL", &database.url()), ("REDIS_URL", &redis.admit(0))]).await;
    assert!(line.contains("rights to all channels"), "{line}");
}
