//! What each release promised, frozen in a folder of `tests/releases/` that never changes.
//! `AMBUSH_FREEZE=NAME cargo test freez` adds one.

mod filling;
mod interface;
mod site;

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::*;

fn shelf() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

fn releases() -> Vec<PathBuf> {
    let folders: Vec<_> = shelf().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn read_json(file: PathBuf) -> Value {
    std::fs::read_to_string(file).unwrap().parse().unwrap()
}

#[tokio::test]
async fn each_releases_site_opens_whole_and_its_matches_play_on() {
    for release in releases() {
        site::check(&release).await;
    }
}

#[tokio::test]
async fn each_releases_routes_messages_and_settings_are_still_there() {
    let server = Server::start().await;
    for release in releases() {
        let broken = interface::breaks(&server, &release).await;
        assert!(broken.is_empty(), "since {}:\n{}", release.display(), broken.join("\n"));
    }
}

#[tokio::test]
async fn freezing_this_build_gives_a_release_that_it_passes() {
    let (server, folder) = (Server::start().await, TempDir::new().unwrap());
    site::freeze(&server, folder.path()).await;
    interface::freeze(&server, folder.path()).await;
    site::check(folder.path()).await;
    assert_eq!(interface::breaks(&server, folder.path()).await, [""; 0]);

    if let Some(name) = std::env::var_os("AMBUSH_FREEZE") {
        let release = shelf().join(name);
        std::fs::create_dir(&release).expect("a release is frozen once");
        for file in folder.path().read_dir().unwrap().map(Result::unwrap) {
            std::fs::write(release.join(file.file_name()), std::fs::read(file.path()).unwrap())
                .unwrap();
        }
    }
}
