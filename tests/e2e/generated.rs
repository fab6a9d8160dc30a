//! The files that the web client takes from the Rust side. They are committed, since the binary
//! that could produce them embeds the client. `AMBUSH_UPDATE=1 cargo test generated` rewrites them.

use std::path::Path;

use crate::support::*;

fn check(file: &str, current: &Value) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os("AMBUSH_UPDATE").is_some() {
        std::fs::write(&path, format!("{current:#}\n")).unwrap();
    }
    let committed: Value = std::fs::read_to_string(&path).unwrap().parse().unwrap();
    assert!(
        committed == *current,
        "{file} is out of date; run AMBUSH_UPDATE=1 cargo test generated"
    );
}

#[tokio::test]
async fn the_api_description_is_up_to_date() {
    let server = Server::start().await;
    check("web/openapi.json", &server.anonymous().page("/openapi.json").await.ok());
}

#[tokio::test]
async fn the_socket_description_is_up_to_date() {
    let server = Server::start().await;
    check("web/asyncapi.json", &server.anonymous().page("/asyncapi.json").await.ok());
}

#[test]
fn the_tutorial_is_up_to_date() {
    check("web/src/games/forest-ambush/tutorial.json", &game_core::forest_ambush_tutorial());
}
