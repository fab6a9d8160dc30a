//! The server, its database and its disk fail while a crowd plays. `Ledger` checks the promises.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempDir};

use crate::support::*;

const TURN_SECONDS: u32 = 8;

async fn outlast_a_turn() {
    sleep_ms(u64::from(TURN_SECONDS) * 1000).await;
}

/// `AMBUSH_TEST_KILLS=50` is the long mode.
#[tokio::test]
async fn the_promises_hold_through_kills_at_random_moments() {
    let kills = std::env::var("AMBUSH_TEST_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(kills as u64);
    let crowd = Crowd::endure(&mut Server::start().await, async |crowd, server| {
        for _ in 0..kills {
            // One kill in four comes while the matches are still being loaded.
            crowd.makes_moves(if rng.u8(..4) == 0 { 0 } else { rng.usize(..200) }).await;
            sleep_ms(rng.u64(..30)).await;
            crowd.resender.crash_and_restart(server).await;
        }
    })
    .await;
    assert!(crowd.resender.cut_off.get() >= kills, "too calm to show anything");
}

#[tokio::test]
#[ignore = "needs mysqld on the PATH"]
async fn play_resumes_by_itself_after_mysql_is_killed_frozen_and_restarted() {
    let mut mysqld = Mysqld::under(&std::env::temp_dir()).await;
    let mut server = Server::on(mysqld.database().await, &[]).await;
    Crowd::endure(&mut server, async |crowd, _| {
        let idle = crowd.start_idle_match(TURN_SECONDS).await;
        tokio::join!(mysqld.kill(), crowd.is_refused(), outlast_a_turn());
        mysqld.launch().await;
        crowd.end_idle_match(idle).await;

        crowd.makes_moves(100).await;
        let idle = crowd.start_idle_match(TURN_SECONDS).await;
        tokio::join!(mysqld.signal("STOP"), crowd.is_refused(), outlast_a_turn());
        // Until the writer, too, has given up on its answer.
        sleep_ms(3000).await;
        mysqld.signal("CONT").await;
        crowd.end_idle_match(idle).await;

        crowd.makes_moves(100).await;
        tokio::join!(mysqld.stop(), crowd.is_refused());
        mysqld.launch().await;
    })
    .await;
}

/// One test, as both halves need the whole disk.
#[tokio::test]
#[ignore = "needs mysqld on the PATH, and a small file system at AMBUSH_TEST_SMALL_DISK"]
async fn play_resumes_by_itself_after_a_full_disk_under_either_database() {
    let disk = PathBuf::from(std::env::var_os("AMBUSH_TEST_SMALL_DISK").unwrap());
    fill_during_play(&disk, TestDatabase::Sqlite(TempDir::new_in(&disk).unwrap())).await;
    let mysqld = Mysqld::under(&disk).await;
    fill_during_play(&disk, mysqld.database().await).await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_log_that_cannot_be_written_harms_no_match() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    server.kill().await;
    server.launch_logging_to(std::fs::File::create("/dev/full").unwrap()).await;
    assert_eq!(pair.flip().await["seq"], 1);
}

async fn fill_during_play(disk: &Path, database: TestDatabase) {
    Crowd::endure(&mut Server::on(database, &[]).await, async |crowd, server| {
        // MySQL first uses up the room in its own files, which may take longer than a short turn.
        let turn_seconds = if server.database.is_mysql() { 0 } else { TURN_SECONDS };
        let idle = crowd.start_idle_match(turn_seconds).await;
        let filler = fill(disk);
        tokio::join!(crowd.is_refused(), server.logged("a commit failed"));
        sleep_ms(u64::from(turn_seconds) * 1000).await;
        drop(filler);
        crowd.end_idle_match(idle).await;
    })
    .await;
}

fn fill(disk: &Path) -> NamedTempFile {
    let mut filler = NamedTempFile::new_in(disk).unwrap();
    let mebibyte = vec![1; 1 << 20];
    let error = (0..1024).find_map(|_| filler.write_all(&mebibyte).err());
    assert_eq!(error.expect("the disk should hold under 1 GiB").kind(), ErrorKind::StorageFull);
    filler
}
