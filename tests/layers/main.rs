//! Holds `server/` to its layers, which `docs/architecture.md` describes.

mod rules;
mod source;

use std::collections::BTreeMap;
use std::path::Path;

/// Every Rust file but the two roots, by its name relative to `server/`.
fn server() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("server");
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
            files.insert(name, std::fs::read_to_string(&path).unwrap());
        }
    }
    files
}

/// Adds `code` to the end of `file`, and expects the rules to find `fault`.
#[track_caller]
fn assert_finds(file: &str, code: &str, fault: &str) {
    let mut files = server();
    // The other layers' files add only time, but their modules must be known.
    let layer = file.split('/').next().unwrap();
    files
        .iter_mut()
        .filter(|(name, _)| !name.starts_with(layer))
        .for_each(|(_, text)| text.clear());
    files.entry(file.to_owned()).or_default().push_str(code);
    let faults = rules::faults(&files);
    assert!(faults.iter().any(|found| found.ends_with(fault)), "{code}: {faults:#?}");
}

#[test]
fn the_server_keeps_to_its_layers() {
    let faults = rules::faults(&server());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_planted_upward_import_is_found_however_it_is_written() {
    for code in [
        "use crate::api::state::AppState;",
        "use crate::{base::text, api::{state as hidden}};",
        "use super::super::api::*;",
        "fn f(_: &crate::api::state::AppState) {}",
        "fn f() { let _ = vec![crate::api::route_table::all()]; }",
        "mod more { use super::super::super::api; }",
    ] {
        assert_finds("base/random.rs", code, "base/random.rs imports upward, from api");
    }
}

#[test]
fn a_planted_circle_is_found_between_folders_and_between_files() {
    assert_finds(
        "live/connections/outbox.rs",
        "use crate::live::hub::Hub;",
        "live/hub is in a circle",
    );
    assert_finds(
        "live/runner/exit.rs",
        "use super::task::MatchTask;",
        "runner/owned is in a circle",
    );
    assert_finds("live/runner/exit.rs", "use super::Runner;", "from the file that has it");
    assert_finds("live/runner/mod.rs", "struct Shared;", "may only list and re-export");
}

#[test]
fn planted_sql_is_found_above_the_store() {
    for code in [
        "use crate::platform::db::sql;",
        "use crate::platform::db as d; fn f() { d::sql(TEXT); }",
        "fn f() { sqlx::query_as(TEXT); }",
        r#"fn f() { format!("SELECT id FROM {table}"); }"#,
    ] {
        assert_finds("services/talk.rs", code, "services/talk.rs has SQL above the store");
    }
}

#[test]
fn a_file_outside_the_layers_is_found() {
    assert_finds("helpers.rs", "", "helpers.rs is in no layer");
}
