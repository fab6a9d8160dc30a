//! The rules of the layers. They have no exceptions, and hold for unit tests too.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{Path, Source};

/// The lowest first.
const LAYERS: [&str; 7] = ["base", "platform", "store", "live", "services", "api", "cli"];
const HIGHEST_WITH_SQL: &str = "store";
const SQL_BUILDERS: [&str; 7] = [
    "crate::platform::db::sql",
    "crate::platform::db::Sql",
    "sqlx::query",
    "sqlx::raw_sql",
    "sqlx::QueryBuilder",
    "sqlx::Executor",
    "sqlx::FromRow",
];
const SQL_OPENINGS: [&str; 9] = [
    "SELECT ",
    "INSERT INTO ",
    "REPLACE INTO ",
    "UPDATE ",
    "DELETE FROM ",
    "JOIN ",
    "WHERE ",
    "AND ",
    "ORDER BY ",
];

/// Each module, with the modules in the same folder that it imports from.
type Siblings = BTreeMap<Path, BTreeSet<Path>>;

/// A sentence for each broken rule. `files` are texts by their names, relative to `server/`.
pub fn faults(files: &BTreeMap<String, String>) -> BTreeSet<String> {
    let sources: BTreeMap<&str, Source> =
        files.iter().map(|(file, text)| (file.as_str(), Source::parse(file, text))).collect();
    let modules: BTreeSet<&[String]> = sources.values().map(|it| &it.module[..]).collect();
    let (mut faults, mut siblings) = (BTreeSet::new(), Siblings::new());
    for (file, source) in &sources {
        let mut complain = |fault: String| faults.insert(format!("{file} {fault}"));
        let Some(layer) = height(&source.module[1]) else {
            complain("is in no layer".to_owned());
            continue;
        };
        // With this, and no import through one's own folder, a `mod.rs` cannot hide a circle.
        if file.ends_with("/mod.rs") && source.has_own_items {
            complain("may only list and re-export".to_owned());
        }
        if Some(layer) > height(HIGHEST_WITH_SQL) && has_sql(source) {
            complain("has SQL above the store".to_owned());
        }
        for path in source.paths.iter().filter(|path| path[0] == "crate") {
            let shared = source.module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if shared == source.module.len() {
                continue;
            }
            let (from, to) = (&source.module[..=shared], path.get(..=shared).unwrap_or(path));
            if !modules.contains(to) || to.len() == shared {
                complain(format!("must import {} from the file that has it", path.join("::")));
            } else if shared > 1 {
                siblings.entry(from.to_vec()).or_default().insert(to.to_vec());
            } else if height(&to[1]) > Some(layer) {
                complain(format!("imports upward, from {}", to[1]));
            }
        }
    }
    let in_circles = siblings.keys().filter(|module| reaches_itself(module, &siblings));
    faults.extend(in_circles.map(|module| format!("{} is in a circle", module[1..].join("/"))));
    faults
}

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|&name| name == layer)
}

fn has_sql(source: &Source) -> bool {
    let is_builder = |path: &Path| SQL_BUILDERS.iter().any(|it| path.join("::").starts_with(it));
    let is_sql = |text: &String| SQL_OPENINGS.iter().any(|it| text.trim_start().starts_with(it));
    source.paths.iter().any(is_builder) || source.strings.iter().any(is_sql)
}

fn reaches_itself(start: &Path, siblings: &Siblings) -> bool {
    let (mut reached, mut to_visit) = (BTreeSet::new(), vec![start]);
    while let Some(module) = to_visit.pop() {
        to_visit
            .extend(siblings.get(module).into_iter().flatten().filter(|&it| reached.insert(it)));
    }
    reached.contains(start)
}
