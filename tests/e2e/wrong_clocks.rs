//! A machine whose clock is fast, and is then put right.

use tempfile::NamedTempFile;

use crate::support::*;

/// The clock of the servers that it starts, as an offset from the true one.
struct FakeClock(NamedTempFile);

impl FakeClock {
    fn at(offset: &str) -> Self {
        let clock = Self(NamedTempFile::new().unwrap());
        clock.set(offset);
        clock
    }

    /// In one step, since the server reads the file all the time.
    fn set(&self, offset: &str) {
        let draft = self.0.path().with_extension("new");
        std::fs::write(&draft, offset).unwrap();
        std::fs::rename(draft, self.0.path()).unwrap();
    }

    async fn start(&self) -> Server {
        let library =
            format!("/usr/lib/{}-linux-gnu/faketime/libfaketimeMT.so.1", std::env::consts::ARCH);
        assert!(std::path::Path::new(&library).exists(), "this test needs libfaketime");
        Server::with(&[
            ("LD_PRELOAD", &library),
            ("FAKETIME_TIMESTAMP_FILE", self.0.path().to_str().unwrap()),
            ("FAKETIME_NO_CACHE", "1"),
            ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
            ("AMBUSH_IDLE_SECONDS", "1"),
        ])
        .await
    }
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn turns_run_out_as_usual_once_the_clock_is_corrected() {
    let clock = FakeClock::at("+8h");
    let server = clock.start().await;
    let before = Pair::with_clock(&server, 3).await;
    clock.set("+0");
    let after = Pair::with_clock(&server, 3).await;
    for pair in [&before, &after] {
        assert!(pair.state().await["remaining_ms"].as_u64() <= Some(3_000));
    }
    // Nobody looks, so both matches leave memory and are woken by their alarms.
    let have_ended = async || server.database.count("matches WHERE status = 'finished'").await == 2;
    eventually("both turns have run out", async || have_ended().await.then_some(())).await;
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn the_dashboard_loses_nothing_to_a_fast_start() {
    let clock = FakeClock::at("+0");
    let mut server = clock.start().await;
    let admin = server.administrator().await;
    clock.set("+8h");
    server.crash_and_restart().await;
    let is_digested = async || (server.database.count("digests").await > 0).then_some(());
    eventually("the past is digested", is_digested).await;
    clock.set("+0");
    server.guest().await;
    assert_eq!(admin.get("/admin/stats").await.ok()["new_users"], 2);

    server.crash_and_restart().await;
    let is_redone = async || (server.database.count("digests").await == 0).then_some(());
    eventually("the early digest is dropped", is_redone).await;
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn a_start_two_years_fast_deletes_and_signs_out_nobody() {
    let clock = FakeClock::at("+0");
    let mut server = clock.start().await;
    let (idle, active) = (server.guest().await, server.guest().await);
    let refresh = async |guest: &Client| {
        guest.post("/auth/refresh", json!({"refresh_token": guest.refresh_token})).await.ok();
    };
    clock.set("+2y");
    server.crash_and_restart().await;
    server.logged("the clock has jumped ahead, so little expires for now; check it").await;
    refresh(&active).await;
    clock.set("+0");
    server.crash_and_restart().await;
    refresh(&idle).await;
    assert_eq!(server.database.count("users WHERE deleted_at IS NULL").await, 2);
}
